<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>FieldForm</name>
<message><source>A burst from</source><translation>突发开始于</translation></message>
<message><source>A clock with bursts</source><translation>带突发的时钟</translation></message>
<message><source>A sequence</source><translation>递增序列</translation></message>
<message><source>A steady clock</source><translation>匀速时钟</translation></message>
<message><source>Add a burst</source><translation>添加突发</translation></message>
<message><source>Any</source><translation>不限</translation></message>
<message><source>Bytes</source><translation>字节</translation></message>
<message><source>Column</source><translation>列</translation></message>
<message><source>Digits</source><translation>位数</translation></message>
<message><source>Exponent</source><translation>指数</translation></message>
<message><source>From</source><translation>从</translation></message>
<message><source>From the source</source><translation>来自数据源</translation></message>
<message><source>How many</source><translation>个数</translation></message>
<message><source>Integer</source><translation>整数</translation></message>
<message><source>Its cell holds</source><translation>单元格内容</translation></message>
<message><source>Its name in a CSV header, or its family:qualifier in a table</source><translation>它在 CSV 表头中的名称，或在表中的 列族:列限定符</translation></message>
<message><source>Name</source><translation>名称</translation></message>
<message><source>Or one of these</source><translation>或取以下值之一</translation></message>
<message><source>Phone numbers</source><translation>手机号</translation></message>
<message><source>Prefix</source><translation>前缀</translation></message>
<message><source>Remove the burst</source><translation>删除此突发</translation></message>
<message><source>Step</source><translation>步长</translation></message>
<message><source>Step in ms</source><translation>步长（毫秒）</translation></message>
<message><source>Text</source><translation>文本</translation></message>
<message><source>Ticks every, ms</source><translation>时钟精度（毫秒）</translation></message>
<message><source>Time</source><translation>时间</translation></message>
<message><source>Times as fast</source><translation>速率倍数</translation></message>
<message><source>To</source><translation>到</translation></message>
<message><source>Type</source><translation>类型</translation></message>
<message><source>UUIDs</source><translation>UUID</translation></message>
<message><source>Uniform at random</source><translation>均匀随机</translation></message>
<message><source>Until</source><translation>结束于</translation></message>
<message><source>Values</source><translation>取值</translation></message>
<message><source>Zipf: a few are popular</source><translation>Zipf：少数值很热门</translation></message>
<message><source>north, south, east</source><translation>华北、华南、华东</translation></message>
</context><context><name>KeyLab</name>
<message><source>Drag the user before the time, and watch the heatmap.</source><translation>把 user 拖到 time 之前，看看热力图的变化。</translation></message>
<message><source>Everything in an hour</source><translation>一小时内的所有行</translation></message>
<message><source>New design</source><translation>新设计</translation></message>
<message><source>One user's rows</source><translation>某个用户的所有行</translation></message>
</context><context><name>QueriesForm</name>
<message><source>%1: %2</source><translation>%1：%2</translation></message>
<message><source>%1: %2 to %3</source><translation>%1：%2 至 %3</translation></message>
<message><source>%1: the key does not begin with what is asked</source><translation>%1：查询条件不是行键的前缀</translation></message>
<message><source>Add condition</source><translation>添加条件</translation></message>
<message><source>Add one, such as a user's rows of one day, to see whether it is a get, some scans or a full scan.</source><translation>添加一个查询（如某用户某天的数据），看看它需要一次点查、几次扫描，还是全表扫描。</translation></message>
<message><source>Add query</source><translation>添加查询</translation></message>
<message><source>Condition</source><translation>条件</translation></message>
<message><source>Field</source><translation>字段</translation></message>
<message><source>Name of the query</source><translation>查询名称</translation></message>
<message><source>No queries yet</source><translation>暂无查询</translation></message>
<message><source>Queries</source><translation>查询</translation></message>
<message><source>Query</source><translation>查询</translation></message>
<message><source>Remove the condition</source><translation>删除此条件</translation></message>
<message><source>Remove the query</source><translation>删除此查询</translation></message>
<message><source>What the application will ask. A key that spreads writes makes some of them dearer.</source><translation>应用将会发起的查询。能分散写入的行键会让其中一些查询的代价变高。</translation></message>
<message><source>Width of the range</source><translation>区间宽度</translation></message>
<message><source>and</source><translation>且</translation></message>
<message><source>is in a range</source><translation>在某个区间内</translation></message>
<message><source>is in one hour</source><translation>在某一小时内</translation></message>
<message><source>is in one minute</source><translation>在某一分钟内</translation></message>
<message><source>is in one month</source><translation>在某个月内</translation></message>
<message><source>is in one year</source><translation>在某一年内</translation></message>
<message><source>is on one day</source><translation>在某一天内</translation></message>
<message><source>is one value</source><translation>等于某个值</translation></message>
<message><source>seconds</source><translation>秒</translation></message>
<message><source>where</source><translation>条件</translation></message>
<message><source>wide</source><translation>个值</translation></message>
</context><context><name>TableForm</name>
<message><source>A region splits at, MB</source><translation>Region 拆分阈值（MB）</translation></message>
<message><source>All on one server</source><translation>全部在一台服务器</translation></message>
<message><source>Bytes a row</source><translation>每行字节数</translation></message>
<message><source>Column family</source><translation>列族</translation></message>
<message><source>Days kept</source><translation>保留天数</translation></message>
<message><source>Design</source><translation>设计</translation></message>
<message><source>For Create table and the exports.</source><translation>用于创建表和导出。</translation></message>
<message><source>In blocks of neighbours</source><translation>相邻的分在一起</translation></message>
<message><source>In turn, as HBase does</source><translation>轮流分配，同 HBase</translation></message>
<message><source>Name</source><translation>名称</translation></message>
<message><source>Not stated</source><translation>未指定</translation></message>
<message><source>Notes</source><translation>备注</translation></message>
<message><source>Region servers</source><translation>RegionServer 数</translation></message>
<message><source>Regions are placed</source><translation>Region 分配方式</translation></message>
<message><source>Rows a day</source><translation>每日行数</translation></message>
<message><source>Servers</source><translation>服务器</translation></message>
<message><source>Suggested region and bucket counts follow from it. Zero rows a day leaves it unstated.</source><translation>建议的 Region 数和桶数由此推算。每日行数为零表示未指定。</translation></message>
<message><source>Table</source><translation>表</translation></message>
<message><source>Table name</source><translation>表名</translation></message>
<message><source>The prediction judges how evenly they are loaded.</source><translation>预测会评估各服务器的负载是否均衡。</translation></message>
<message><source>Times are in UTC</source><translation>时区（UTC 偏移）</translation></message>
<message><source>Volume</source><translation>数据量</translation></message>
</context><context><name>Text</name>
<message><source>%1 is too large.</source><translation>%1 过大。</translation></message>
<message><source>Give %1 or more.</source><translation>请输入不小于 %1 的值。</translation></message>
<message><source>Give a name that no other field has.</source><translation>请输入与其他字段不同的名称。</translation></message>
<message><source>Give a number such as 1.5.</source><translation>请输入数字，如 1.5。</translation></message>
<message><source>Give a pattern such as yyyyMMddHHmmss.</source><translation>请输入时间格式，如 yyyyMMddHHmmss。</translation></message>
<message><source>Give an offset such as +08:00.</source><translation>请输入时区偏移量，如 +08:00。</translation></message>
<message><source>Give one byte, such as 0 or \x00.</source><translation>请输入一个字节，如 0 或 \x00。</translation></message>
<message><source>The connection was closed.</source><translation>连接已关闭。</translation></message>
<message><source>The records come from the table %1 on %2, and there is no such connection. Choose another on the Data page.</source><translation>记录来自 %2 中的表 %1，但该连接不存在。请在“数据”页另选一个。</translation></message>
<message><source>The table %1 exists already. Choose another name, or attach the design to it.</source><translation>表 %1 已存在。请换一个表名，或将设计关联到该表。</translation></message>
<message><source>The test vectors come from the design's records, which have not been read.</source><translation>测试向量取自设计的记录，而这些记录尚未读取。</translation></message>
</context><context><name>rl::KeyLabView</name>
<message><source>%1 duplicate keys</source><translation>%1 个重复行键</translation></message>
<message><source>%1 has comments after #, and saving writes it anew without them. Remarks under “notes” are kept.</source><translation>%1 含有以 # 开头的注释，保存时会重写文件而不保留这些注释。“notes”下的备注会保留。</translation></message>
<message><source>%1 of %2 records are in %3.</source><translation>%2 条记录中已有 %1 条写入 %3。</translation></message>
<message><source>%1 records</source><translation>%1 条记录</translation></message>
<message><source>%1 regions</source><translation>%1 个 Region</translation></message>
<message><source>%1 unused</source><translation>%1 个未用到</translation></message>
<message><source>1 region</source><translation>1 个 Region</translation></message>
<message><source>Attach</source><translation>关联</translation></message>
<message><source>Attach the design to a table…</source><translation>将设计关联到表…</translation></message>
<message><source>Compare</source><translation>对比</translation></message>
<message><source>Create table…</source><translation>创建表…</translation></message>
<message><source>Create the design's table…</source><translation>按设计创建表…</translation></message>
<message><source>Created %1 on %2, and wrote %3 records into it.</source><translation>已在 %2 中创建表 %1，并写入 %3 条记录。</translation></message>
<message><source>Created %1 on %2.</source><translation>已在 %2 中创建表 %1。</translation></message>
<message><source>Created %1 on %2. Writing %3 records…</source><translation>已在 %2 中创建表 %1。正在写入 %3 条记录…</translation></message>
<message><source>Data</source><translation>数据</translation></message>
<message><source>Design</source><translation>设计</translation></message>
<message><source>Design the key for your own records</source><translation>为自己的数据设计行键</translation></message>
<message><source>Designs (*.yaml *.yml);;All files (*)</source><translation>行键设计 (*.yaml *.yml);;所有文件 (*)</translation></message>
<message><source>Drop the file’s comments?</source><translation>丢弃文件中的注释？</translation></message>
<message><source>Export</source><translation>导出</translation></message>
<message><source>Export the command, the splits or Java…</source><translation>导出命令、分区点或 Java 代码…</translation></message>
<message><source>Go on</source><translation>继续</translation></message>
<message><source>Key</source><translation>行键</translation></message>
<message><source>No prediction</source><translation>暂无预测</translation></message>
<message><source>Open one of the designs that come with RegionLens</source><translation>打开 RegionLens 自带的示例设计</translation></message>
<message><source>Open the table</source><translation>打开表</translation></message>
<message><source>Opening %1…</source><translation>正在打开 %1…</translation></message>
<message><source>Pages of the design</source><translation>设计的页面</translation></message>
<message><source>Queries</source><translation>查询</translation></message>
<message><source>Reading the records…</source><translation>正在读取记录…</translation></message>
<message><source>Redo</source><translation>重做</translation></message>
<message><source>Redo: %1</source><translation>重做：%1</translation></message>
<message><source>Samples</source><translation>示例</translation></message>
<message><source>Save as…</source><translation>另存为…</translation></message>
<message><source>Save the design</source><translation>保存设计</translation></message>
<message><source>Save without them</source><translation>丢弃注释并保存</translation></message>
<message><source>See its heatmap</source><translation>查看热力图</translation></message>
<message><source>Simulating…</source><translation>正在模拟…</translation></message>
<message><source>Splits</source><translation>预分区</translation></message>
<message><source>Stopped. %1</source><translation>已停止。%1</translation></message>
<message><source>Suggest designs</source><translation>推荐设计</translation></message>
<message><source>Table</source><translation>表</translation></message>
<message><source>The connection has been closed.</source><translation>连接已关闭。</translation></message>
<message><source>The design cannot be attached yet.</source><translation>该设计暂时无法关联。</translation></message>
<message><source>The design cannot be exported yet.</source><translation>该设计暂时无法导出。</translation></message>
<message><source>The design cannot be saved yet.</source><translation>该设计暂时无法保存。</translation></message>
<message><source>The design could not be attached to the table. %1</source><translation>无法将设计关联到该表。%1</translation></message>
<message><source>The design is attached to %1 on %2.</source><translation>设计已关联到 %2 中的表 %1。</translation></message>
<message><source>The design was not saved. %1</source><translation>设计未保存。%1</translation></message>
<message><source>The table cannot be created yet.</source><translation>暂时无法创建表。</translation></message>
<message><source>Try again</source><translation>重试</translation></message>
<message><source>Undo</source><translation>撤销</translation></message>
<message><source>Undo: %1</source><translation>撤销：%1</translation></message>
<message><source>Use a CSV file…</source><translation>使用 CSV 文件…</translation></message>
<message><source>Writing records into %1</source><translation>正在向 %1 写入记录</translation></message>
<message><source>at any moment the busiest takes up to %1</source><translation>最繁忙的 Region 瞬时占比最高 %1</translation></message>
<message><source>the unsaved changes to the design</source><translation>尚未保存的设计更改</translation></message>
</context><context><name>rl::keylab::AttachDialog</name>
<message><source>Attach</source><translation>关联</translation></message>
<message><source>Attach the design to a table</source><translation>将设计关联到表</translation></message>
<message><source>Choose a table</source><translation>选择表</translation></message>
<message><source>Detach its design</source><translation>取消其关联</translation></message>
<message><source>Keys of another shape: %1 of the %2 tried, such as %3</source><translation>检验的 %2 个行键中有 %1 个不符合该设计，如 %3</translation></message>
<message><source>Table</source><translation>表</translation></message>
<message><source>The browser then shows the key's parts and queries by field, and an import builds its keys by the design. It is kept on this computer: the table is not changed.</source><translation>关联后，浏览数据时可查看行键的各个片段并按字段查询，导入时也会按设计生成行键。关联信息保存在本机，不会修改表。</translation></message>
<message><source>The table has no rows to try the design on.</source><translation>表中没有数据，无法检验该设计。</translation></message>
<message><source>The table's first keys fit the design: %1 tried.</source><translation>已检验表中的前 %1 个行键，均符合该设计。</translation></message>
<message><source>This table has a design already, which this one would replace.</source><translation>此表已关联设计，继续将替换原有设计。</translation></message>
</context><context><name>rl::keylab::ComparePage</name>
<message><source>%1 bytes</source><translation>%1 字节</translation></message>
<message><source>%1 of %2</source><translation>%1 / %2</translation></message>
<message><source>%1 of the writes</source><translation>%1 的写入</translation></message>
<message><source>%1 to %2 bytes</source><translation>%1–%2 字节</translation></message>
<message><source>%1, as it was</source><translation>%1（原方案）</translation></message>
<message><source>%1, over %2</source><translation>%1，超过 %2</translation></message>
<message><source>Add a design</source><translation>添加设计</translation></message>
<message><source>Busiest region, at any moment</source><translation>任一时刻最繁忙的 Region</translation></message>
<message><source>Compare with a design</source><translation>与其他设计对比</translation></message>
<message><source>Designs (*.yaml *.yml);;All files (*)</source><translation>行键设计 (*.yaml *.yml);;所有文件 (*)</translation></message>
<message><source>Duplicate keys</source><translation>重复的行键</translation></message>
<message><source>From a file…</source><translation>从文件…</translation></message>
<message><source>Give the lab's design this key and these splits</source><translation>将此行键和分区点用于当前设计</translation></message>
<message><source>Key length</source><translation>行键长度</translation></message>
<message><source>Let the lab suggest designs, or keep this one as it is now and then change it.</source><translation>可让实验室推荐设计，或先保留当前设计的副本再做修改。</translation></message>
<message><source>No hotspot</source><translation>没有热点</translation></message>
<message><source>None in %1</source><translation>%1 条中无重复</translation></message>
<message><source>Not asked</source><translation>无此查询</translation></message>
<message><source>Nothing to compare with yet</source><translation>暂无可对比的设计</translation></message>
<message><source>Open tab: %1</source><translation>已打开的标签页：%1</translation></message>
<message><source>Ranked by even writes and cheap queries. %1</source><translation>按写入均匀程度和查询代价排名。%1</translation></message>
<message><source>Ranked by writes alone, since the design has no queries. %1</source><translation>该设计没有查询，仅按写入排名。%1</translation></message>
<message><source>Replace the lab's design with this one</source><translation>用此设计替换当前设计</translation></message>
<message><source>Side by side</source><translation>并排对比</translation></message>
<message><source>Simulating…</source><translation>正在模拟…</translation></message>
<message><source>Spreading writes makes reads dearer. The best of each line is green.</source><translation>分散写入会增加读取的代价。每行的最优值以绿色标出。</translation></message>
<message><source>Stop</source><translation>停止</translation></message>
<message><source>Suggest designs</source><translation>推荐设计</translation></message>
<message><source>Suggesting designs</source><translation>正在推荐设计</translation></message>
<message><source>Take it out of the comparison</source><translation>从对比中移除</translation></message>
<message><source>This design as it is now</source><translation>当前设计的副本</translation></message>
<message><source>Trying orders, reversals and bucket counts…</source><translation>正在尝试不同的顺序、反转和桶数…</translation></message>
<message><source>Unused regions</source><translation>未用到的 Region</translation></message>
<message><source>Use</source><translation>采用</translation></message>
<message><source>Use %1</source><translation>采用“%1”</translation></message>
<message><source>Use another design</source><translation>使用其他设计</translation></message>
<message><source>Writes</source><translation>写入</translation></message>
<message><source>yours</source><translation>当前设计</translation></message>
</context><context><name>rl::keylab::ConnectionDialog</name>
<message><source>%1 could not be opened. %2</source><translation>无法打开 %1。%2</translation></message>
<message><source>Connection</source><translation>连接</translation></message>
<message><source>Opening %1…</source><translation>正在打开 %1…</translation></message>
<message><source>There is no connection. File &gt; New connection adds one.</source><translation>还没有连接。可通过“文件 &gt; 新建连接”添加。</translation></message>
</context><context><name>rl::keylab::CreateDialog</name>
<message><source>%1 is read-only. Unlock it, or copy the command and run it elsewhere.</source><translation>%1 为只读。请解锁，或复制命令到别处执行。</translation></message>
<message><source>%1, in %2 or more</source><translation>%1，至少需要 %2</translation></message>
<message><source>About %1</source><translation>约 %1</translation></message>
<message><source>Create table</source><translation>创建表</translation></message>
<message><source>Create the table</source><translation>创建表</translation></message>
<message><source>Creating %1…</source><translation>正在创建 %1…</translation></message>
<message><source>Data</source><translation>数据</translation></message>
<message><source>It gets the splits of the design, which is attached to it: the browser then shows the key's parts and queries by field.</source><translation>新表使用该设计的分区点，并与该设计关联：浏览数据时可查看行键的各个片段，并按字段查询。</translation></message>
<message><source>No limit</source><translation>不限</translation></message>
<message><source>Rows a second, at most</source><translation>每秒最多行数</translation></message>
<message><source>Shell command</source><translation>Shell 命令</translation></message>
<message><source>Table name</source><translation>表名</translation></message>
<message><source>Write the design's %1 records into it</source><translation>将设计中的 %1 条记录写入该表</translation></message>
<message><source>Write the design's records into it, once they have been read</source><translation>读取完成后，将设计中的记录写入该表</translation></message>
<message><source>Write the records</source><translation>写入记录</translation></message>
</context><context><name>rl::keylab::DataPage</name>
<message><source>Add a field</source><translation>添加字段</translation></message>
<message><source>Add field</source><translation>添加字段</translation></message>
<message><source>Fields</source><translation>字段</translation></message>
<message><source>First records</source><translation>前几条记录</translation></message>
<message><source>Reading…</source><translation>正在读取…</translation></message>
<message><source>Remove</source><translation>删除</translation></message>
<message><source>Remove a field</source><translation>删除字段</translation></message>
<message><source>Removes the field, with the key parts and conditions that use it</source><translation>删除该字段，以及用到它的行键片段和条件</translation></message>
<message><source>of %1, in the order of arrival.</source><translation>共 %1 条，按到达顺序排列。</translation></message>
</context><context><name>rl::keylab::ExportDialog</name>
<message><source>Close</source><translation>关闭</translation></message>
<message><source>Copied.</source><translation>已复制。</translation></message>
<message><source>Copy</source><translation>复制</translation></message>
<message><source>Creates the table, builds and parses keys, and runs the queries. Its main() checks test vectors.</source><translation>包含建表、生成和解析行键以及执行查询的代码。其 main() 会校验测试向量。</translation></message>
<message><source>Export</source><translation>导出</translation></message>
<message><source>Exported text</source><translation>导出的文本</translation></message>
<message><source>For HBase's own shell, or the console.</source><translation>可在 HBase Shell 或控制台中执行。</translation></message>
<message><source>Java</source><translation>Java</translation></message>
<message><source>One key a line, for SPLITS_FILE.</source><translation>每行一个分区点，用于 SPLITS_FILE。</translation></message>
<message><source>Save the export</source><translation>保存导出内容</translation></message>
<message><source>Saved as %1</source><translation>已保存为 %1</translation></message>
<message><source>Save…</source><translation>保存…</translation></message>
<message><source>Shell command</source><translation>Shell 命令</translation></message>
<message><source>Splits file</source><translation>分区点文件</translation></message>
<message><source>The design has no splits, so the file is empty.</source><translation>该设计没有分区点，因此文件为空。</translation></message>
<message><source>What to export</source><translation>导出内容</translation></message>
</context><context><name>rl::keylab::Form</name>
<message><source>%1: %2</source><translation>%1：%2</translation></message>
</context><context><name>rl::keylab::KeyPage</name>
<message><source>Drag a part to move it; click it to edit it.</source><translation>拖动片段可调整位置，点击可编辑。</translation></message>
<message><source>No prediction</source><translation>暂无预测</translation></message>
<message><source>Predicted writes</source><translation>写入预测</translation></message>
<message><source>Regions split as they grow</source><translation>Region 随数据增长自动拆分</translation></message>
<message><source>Regions split in the middle when they reach the size given on the Table page</source><translation>Region 达到“表”页中设置的大小后，从中点拆分</translation></message>
<message><source>Row key</source><translation>行键</translation></message>
<message><source>Simulating…</source><translation>正在模拟…</translation></message>
<message><source>Split as they grow</source><translation>随增长自动拆分</translation></message>
<message><source>Splits</source><translation>预分区</translation></message>
<message><source>Suggest designs</source><translation>推荐设计</translation></message>
<message><source>The message below says why.</source><translation>原因见下方消息。</translation></message>
<message><source>Tries other orders, reversals and bucket counts for these fields and queries</source><translation>针对这些字段和查询，尝试其他顺序、反转和桶数</translation></message>
</context><context><name>rl::keylab::PartEditor</name>
<message><source>(h &amp; MAX) % n</source><translation>(h &amp; MAX) % n</translation></message>
<message><source>1 byte</source><translation>1 字节</translation></message>
<message><source>19 digits</source><translation>19 位数字</translation></message>
<message><source>2 bytes</source><translation>2 字节</translation></message>
<message><source>4 bytes</source><translation>4 字节</translation></message>
<message><source>8 bytes</source><translation>8 字节</translation></message>
<message><source>Add input</source><translation>添加输入</translation></message>
<message><source>All</source><translation>全部</translation></message>
<message><source>Auto</source><translation>自动</translation></message>
<message><source>Buckets</source><translation>桶数</translation></message>
<message><source>Bytes</source><translation>字节</translation></message>
<message><source>Characters to keep</source><translation>要保留的字符数</translation></message>
<message><source>Characters to leave out at the start. A negative number counts from the end.</source><translation>开头要跳过的字符数。负数表示从末尾算起。</translation></message>
<message><source>Digits</source><translation>十进制数字</translation></message>
<message><source>Divided by</source><translation>除以</translation></message>
<message><source>Done</source><translation>完成</translation></message>
<message><source>Field</source><translation>字段</translation></message>
<message><source>First</source><translation>起始编号</translation></message>
<message><source>Fixed text</source><translation>固定文本</translation></message>
<message><source>Hash</source><translation>哈希</translation></message>
<message><source>Hex digits</source><translation>十六进制</translation></message>
<message><source>Keep</source><translation>保留位数</translation></message>
<message><source>Kind of part</source><translation>片段类型</translation></message>
<message><source>Left</source><translation>左侧</translation></message>
<message><source>Move the part left</source><translation>左移片段</translation></message>
<message><source>Move the part right</source><translation>右移片段</translation></message>
<message><source>No</source><translation>不补齐</translation></message>
<message><source>On the</source><translation>填充位置</translation></message>
<message><source>Pad to</source><translation>补齐到</translation></message>
<message><source>Pattern</source><translation>格式</translation></message>
<message><source>Remainder</source><translation>取余方式</translation></message>
<message><source>Remove the input</source><translation>删除此输入</translation></message>
<message><source>Remove the part</source><translation>删除片段</translation></message>
<message><source>Right</source><translation>右侧</translation></message>
<message><source>Seed</source><translation>种子</translation></message>
<message><source>Size</source><translation>长度</translation></message>
<message><source>Skip</source><translation>跳过</translation></message>
<message><source>Take</source><translation>截取</translation></message>
<message><source>Taken</source><translation>取值方式</translation></message>
<message><source>Text, with \xNN for other bytes</source><translation>文本，其他字节写作 \xNN</translation></message>
<message><source>Width</source><translation>宽度</translation></message>
<message><source>With</source><translation>填充字符</translation></message>
<message><source>Written as</source><translation>写法</translation></message>
<message><source>abs(h % n)</source><translation>abs(h % n)</translation></message>
<message><source>and</source><translation>和</translation></message>
<message><source>as 1 byte</source><translation>按 1 字节</translation></message>
<message><source>as 2 bytes</source><translation>按 2 字节</translation></message>
<message><source>as 4 bytes</source><translation>按 4 字节</translation></message>
<message><source>as 8 bytes</source><translation>按 8 字节</translation></message>
<message><source>as a date</source><translation>按日期</translation></message>
<message><source>as a number</source><translation>按数字</translation></message>
<message><source>floorMod(h, n)</source><translation>floorMod(h, n)</translation></message>
<message><source>h % n (a bug)</source><translation>h % n（有缺陷）</translation></message>
<message><source>of</source><translation>取</translation></message>
<message><source>skip </source><translation>跳过 </translation></message>
<message><source>take </source><translation>截取 </translation></message>
<message><source>take all</source><translation>取全部</translation></message>
</context><context><name>rl::keylab::PartRow</name>
<message><source>A field as it is. Pad numbers, so that 9 sorts before 10.</source><translation>字段的原值。数字需补齐位数，9 才会排在 10 之前。</translation></message>
<message><source>A time by a Java pattern, such as yyyyMMdd.</source><translation>按 Java 格式写出的时间，如 yyyyMMdd。</translation></message>
<message><source>Add a part</source><translation>添加片段</translation></message>
<message><source>Add part</source><translation>添加片段</translation></message>
<message><source>Back to front, so that the digit that changes most comes first.</source><translation>前后颠倒，让变化最快的一位排在最前。</translation></message>
<message><source>Big-endian, as Bytes.toBytes() writes it.</source><translation>大端序，与 Bytes.toBytes() 的写法一致。</translation></message>
<message><source>Binary integer</source><translation>二进制整数</translation></message>
<message><source>Bucket</source><translation>分桶（加盐）</translation></message>
<message><source>Drag it or press Ctrl+Left or Ctrl+Right to move it. Click or press Enter to edit it.</source><translation>拖动或按 Ctrl+Left、Ctrl+Right 可调整位置。点击或按 Enter 可编辑。</translation></message>
<message><source>Formatted time</source><translation>格式化时间</translation></message>
<message><source>Hash</source><translation>哈希</translation></message>
<message><source>Literal</source><translation>常量</translation></message>
<message><source>Long.MAX_VALUE minus the time: the newest row comes first.</source><translation>Long.MAX_VALUE 减去时间：最新的行排在最前。</translation></message>
<message><source>Move a part</source><translation>移动片段</translation></message>
<message><source>Part %1: %2 %3</source><translation>片段 %1：%2 %3</translation></message>
<message><source>Parts of the row key</source><translation>行键的各个片段</translation></message>
<message><source>Phoenix salt</source><translation>Phoenix 盐值</translation></message>
<message><source>Random salt</source><translation>随机盐值</translation></message>
<message><source>Remove a part</source><translation>删除片段</translation></message>
<message><source>Reversed text</source><translation>反转文本</translation></message>
<message><source>Reversed time</source><translation>反转时间戳</translation></message>
<message><source>Spreads writes evenly, but every read must try each salt.</source><translation>均匀分散写入，但每次读取都要尝试所有盐值。</translation></message>
<message><source>Spreads writes evenly. A query must know all that is hashed.</source><translation>均匀分散写入。查询时必须知道参与哈希的全部内容。</translation></message>
<message><source>Text</source><translation>文本</translation></message>
<message><source>The byte that Phoenix puts first for SALT_BUCKETS.</source><translation>Phoenix 为 SALT_BUCKETS 加在行键最前的字节。</translation></message>
<message><source>The same bytes in every key, such as a separator.</source><translation>每个行键中都相同的字节，如分隔符。</translation></message>
<message><source>bucket</source><translation>桶号</translation></message>
<message><source>hash</source><translation>哈希</translation></message>
<message><source>hash mod N. A query that knows the inputs reads one bucket.</source><translation>哈希值对 N 取模。已知输入的查询只需读一个桶。</translation></message>
<message><source>salt</source><translation>盐值</translation></message>
</context><context><name>rl::keylab::Predictor</name>
<message><source>Reading the records</source><translation>正在读取记录</translation></message>
<message><source>Simulating</source><translation>正在模拟</translation></message>
</context><context><name>rl::keylab::SampleKeys</name>
<message><source>%1&#10;Byte %2 is 0x%3, of the part %4</source><translation>%1&#10;第 %2 个字节为 0x%3，属于片段 %4</translation></message>
<message><source>%1 bytes</source><translation>%1 字节</translation></message>
<message><source>1 byte</source><translation>1 字节</translation></message>
<message><source>Sample keys</source><translation>行键示例</translation></message>
</context><context><name>rl::keylab::SourcePanel</name>
<message><source>Bar</source><translation>竖线</translation></message>
<message><source>CSV file</source><translation>CSV 文件</translation></message>
<message><source>Choose a file. Until then the design keeps the records that it has.</source><translation>请选择文件。在此之前，设计仍使用现有记录。</translation></message>
<message><source>Choose a table</source><translation>选择表</translation></message>
<message><source>Choose a table. Its rows are sampled from all regions, and nothing is written.</source><translation>请选择一张表。将从所有 Region 采样，不会写入任何数据。</translation></message>
<message><source>Choose the file of records</source><translation>选择记录文件</translation></message>
<message><source>Choose…</source><translation>选择…</translation></message>
<message><source>Comma</source><translation>逗号</translation></message>
<message><source>Connection</source><translation>连接</translation></message>
<message><source>Encoding</source><translation>编码</translation></message>
<message><source>File</source><translation>文件</translation></message>
<message><source>File of keys</source><translation>行键文件</translation></message>
<message><source>Find it</source><translation>自动识别</translation></message>
<message><source>Generated</source><translation>自动生成</translation></message>
<message><source>Live table</source><translation>现有的表</translation></message>
<message><source>Next, add the application’s queries, and build the key or have one suggested.</source><translation>接下来添加应用的查询，然后自行组合行键，或获取推荐方案。</translation></message>
<message><source>One key a line, in the order of arrival</source><translation>每行一个行键，按到达顺序排列</translation></message>
<message><source>Reading the fields</source><translation>正在读取字段</translation></message>
<message><source>Records</source><translation>记录数</translation></message>
<message><source>Records</source><comment>the heading of their source</comment><translation>数据来源</translation></message>
<message><source>Seed</source><translation>种子</translation></message>
<message><source>Semicolon</source><translation>分号</translation></message>
<message><source>Separator</source><translation>分隔符</translation></message>
<message><source>Source of the records</source><translation>记录来源</translation></message>
<message><source>Tab</source><translation>制表符</translation></message>
<message><source>Table</source><translation>表</translation></message>
<message><source>The fields are now those of the source, so the key parts and queries on the old ones are gone. Undo brings them back.</source><translation>字段已换成数据源中的字段，基于原字段的行键片段和查询已被移除。撤销可将其恢复。</translation></message>
<message><source>The same seed gives the same records</source><translation>种子相同，生成的记录就相同</translation></message>
<message><source>With a header, in the order of arrival</source><translation>带表头，按到达顺序排列</translation></message>
</context><context><name>rl::keylab::VerdictPane</name>
<message><source>%1 regions</source><translation>%1 个 Region</translation></message>
<message><source>%1 · %2 rows read per row</source><translation>%1 · 每返回一行需读 %2 行</translation></message>
<message><source>%1 · no row read in vain</source><translation>%1 · 没有多余的读取</translation></message>
<message><source>1 region</source><translation>1 个 Region</translation></message>
<message><source>Add the application's queries to see what each would cost.</source><translation>添加应用的查询，即可看到各自的代价。</translation></message>
<message><source>Edit queries</source><translation>编辑查询</translation></message>
<message><source>Reads</source><translation>读取</translation></message>
</context>
</TS>
