<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>--demo writes only into an embedded store, and %1 is not one.</source><translation>--demo 只能写入内嵌存储，而 %1 不是内嵌存储。</translation></message>
<message><source>--demo writes tables, and %1 is read-only.</source><translation>--demo 需要写入表，而 %1 为只读。</translation></message>
<message><source>For the usage, add --help.</source><translation>加上 --help 可查看用法。</translation></message>
<message><source>Give --%1 only once.</source><translation>--%1 只能指定一次。</translation></message>
<message><source>There is no file %1.</source><translation>文件 %1 不存在。</translation></message>
<message><source>Unexpected argument %1.</source><translation>多余的参数 %1。</translation></message>
<message><source>Usage: regionlens [--profile NAME | --data DIR | --zookeeper HOSTS | --registry HOSTS] [--demo] [--table NAME]&#10;                  [--override-phoenix] [FILE]&#10;&#10;A workbench for Apache HBase.&#10;&#10;  --profile NAME     Open a profile of profiles.yaml; by default Local, an embedded store&#10;  --data DIR         Open an embedded store in this folder, made if absent&#10;  --zookeeper HOSTS  Open a cluster, writable, by its ZooKeeper quorum: HOST[:PORT],...&#10;  --registry HOSTS   Open a cluster, writable, by its masters (HBase 2.3 or later): HOST[:PORT],...&#10;  --override-phoenix Allow raw changes to the tables that Phoenix maintains on that cluster&#10;  --demo             Write generated phone calls into two tables of that embedded store, and show their heatmaps&#10;  --table NAME       Open this table&#10;  FILE               Open this row key design (.yaml) or HFile&#10;  -h, --help         Print this help&#10;  --version          Print the version&#10;</source><translation>用法：regionlens [--profile NAME | --data DIR | --zookeeper HOSTS | --registry HOSTS] [--demo] [--table NAME]&#10;                 [--override-phoenix] [FILE]&#10;&#10;Apache HBase 工作台。&#10;&#10;  --profile NAME     打开 profiles.yaml 中的连接配置；默认为内嵌存储 Local&#10;  --data DIR         打开此目录中的内嵌存储，不存在则创建&#10;  --zookeeper HOSTS  通过 ZooKeeper 地址打开集群（可写）：HOST[:PORT],...&#10;  --registry HOSTS   通过 Master 打开集群（可写，HBase 2.3 及以上）：HOST[:PORT],...&#10;  --override-phoenix 允许直接修改该集群上由 Phoenix 维护的表&#10;  --demo             向该内嵌存储的两张表写入模拟通话记录，并显示其热力图&#10;  --table NAME       打开此表&#10;  FILE               打开此行键设计（.yaml）或 HFile&#10;  -h, --help         显示此帮助&#10;  --version          显示版本&#10;</translation></message>
</context><context><name>rl::ActivityPanel</name>
<message><source>Activity</source><translation>操作日志</translation></message>
<message><source>Activity log</source><translation>操作日志</translation></message>
<message><source>Copy</source><translation>复制</translation></message>
<message><source>Each change that you make appears here, as a command that HBase's shell can run.</source><translation>每项更改都会记录在这里，并写成 HBase Shell 可执行的命令。</translation></message>
<message><source>Hide the activity log</source><translation>隐藏操作日志</translation></message>
<message><source>Save as script…</source><translation>另存为脚本…</translation></message>
<message><source>Save the activity log</source><translation>保存操作日志</translation></message>
<message><source>Saved to %1</source><translation>已保存到 %1</translation></message>
<message><source>Saving the activity log</source><translation>正在保存操作日志</translation></message>
<message><source>Shell scripts (*.rb)</source><translation>Shell 脚本 (*.rb)</translation></message>
<message><source>The log holds more than 32 MB, too much for the clipboard. Save it as a script.</source><translation>日志超过 32 MB，无法放入剪贴板。请另存为脚本。</translation></message>
</context><context><name>rl::ClusterTab</name>
<message><source>Heatmap</source><translation>热力图</translation></message>
<message><source>Its servers and regions appear here once it is open.</source><translation>连接打开后，这里会显示它的服务器和 Region。</translation></message>
<message><source>Overview</source><translation>概览</translation></message>
<message><source>Regions</source><translation>Region</translation></message>
<message><source>Servers</source><translation>服务器</translation></message>
</context><context><name>rl::Connections</name>
<message><source>The profile %1 has changed in the file. It stays as it was while it has work under way.</source><translation>文件中的连接配置 %1 已更改。该连接仍有工作未完成，暂时沿用原配置。</translation></message>
</context><context><name>rl::KeyLabs</name>
<message><source>No design is attached to %1. Open one in the key lab, and choose Attach.</source><translation>%1 未关联行键设计。请在行键实验室中打开一个设计，再选择“关联”。</translation></message>
<message><source>Reading the splits of %1</source><translation>正在读取 %1 的分区点</translation></message>
</context><context><name>rl::LanguageSwitch</name>
<message><source>At the next start</source><translation>下次启动时</translation></message>
<message><source>Change now</source><translation>立即切换</translation></message>
<message><source>Change the language now?</source><translation>立即切换语言？</translation></message>
<message><source>The activity log of %1</source><translation>%1 的操作日志</translation></message>
<message><source>The language changes at the next start, so that you do not lose %1 in %2. To change it sooner, finish that and choose the language again.</source><translation>为避免丢失%1（%2），语言将在下次启动时切换。如需提前切换，请先处理完毕，再重新选择语言。</translation></message>
<message><source>The window opens again with its tabs, which stops or clears these:</source><translation>窗口将带着标签页重新打开，以下内容会被停止或清空：</translation></message>
</context><context><name>rl::MainWindow</name>
<message><source>%1 has no table named %2. Choose one at the left.</source><translation>%1 中没有名为 %2 的表。请在左侧选择一张表。</translation></message>
<message><source>%1 tables</source><translation>%1 张表</translation></message>
<message><source>1 table</source><translation>1 张表</translation></message>
<message><source>Key lab</source><translation>行键实验室</translation></message>
</context><context><name>rl::MenuDialogs</name>
<message><source>A workbench for Apache HBase, built with Qt %1.</source><translation>Apache HBase 工作台，基于 Qt %1 构建。</translation></message>
<message><source>All files (*);;Designs (*.yaml *.yml)</source><translation>所有文件 (*);;行键设计 (*.yaml *.yml)</translation></message>
<message><source>Close</source><translation>关闭</translation></message>
<message><source>Open a key design or an HFile</source><translation>打开行键设计或 HFile</translation></message>
<message><source>RegionLens %1</source><translation>RegionLens %1</translation></message>
<message><source>Remove</source><translation>删除</translation></message>
<message><source>Remove connection</source><translation>移除连接</translation></message>
<message><source>Settings: %1&#10;Data: %2</source><translation>设置：%1&#10;数据：%2</translation></message>
<message><source>The profile is taken out of profiles.yaml. Its data stays in %1.</source><translation>将从 profiles.yaml 中移除该连接配置，其数据仍保留在 %1。</translation></message>
</context><context><name>rl::Menus</name>
<message><source>%1 on %2</source><translation>%1（%2）</translation></message>
<message><source>&amp;About RegionLens</source><translation>关于 RegionLens(&amp;A)</translation></message>
<message><source>&amp;Activity log</source><translation>操作日志(&amp;A)</translation></message>
<message><source>&amp;Console</source><translation>控制台(&amp;C)</translation></message>
<message><source>&amp;Copy and load</source><translation>复制与加载(&amp;C)</translation></message>
<message><source>&amp;Dark</source><translation>深色(&amp;D)</translation></message>
<message><source>&amp;Data</source><translation>数据(&amp;D)</translation></message>
<message><source>&amp;Disconnect</source><translation>断开连接(&amp;D)</translation></message>
<message><source>&amp;Edit connection…</source><translation>编辑连接(&amp;E)…</translation></message>
<message><source>&amp;Families</source><translation>列族(&amp;F)</translation></message>
<message><source>&amp;File</source><translation>文件(&amp;F)</translation></message>
<message><source>&amp;Filter the tables</source><translation>筛选表(&amp;F)</translation></message>
<message><source>&amp;Heatmap</source><translation>热力图(&amp;H)</translation></message>
<message><source>&amp;Help</source><translation>帮助(&amp;H)</translation></message>
<message><source>&amp;Import…</source><translation>导入(&amp;I)…</translation></message>
<message><source>&amp;Light</source><translation>浅色(&amp;L)</translation></message>
<message><source>&amp;Maintain</source><translation>维护(&amp;M)</translation></message>
<message><source>&amp;Next tab</source><translation>下一个标签页(&amp;N)</translation></message>
<message><source>&amp;Open a key design or an HFile…</source><translation>打开行键设计或 HFile(&amp;O)…</translation></message>
<message><source>&amp;Previous tab</source><translation>上一个标签页(&amp;P)</translation></message>
<message><source>&amp;Query with SQL</source><translation>用 SQL 查询(&amp;Q)</translation></message>
<message><source>&amp;Quit</source><translation>退出(&amp;Q)</translation></message>
<message><source>&amp;Refresh</source><translation>刷新(&amp;R)</translation></message>
<message><source>&amp;Remove connection…</source><translation>移除连接(&amp;R)…</translation></message>
<message><source>&amp;Save the design</source><translation>保存设计(&amp;S)</translation></message>
<message><source>&amp;Servers and their regions</source><translation>服务器与 Region 分布(&amp;S)</translation></message>
<message><source>&amp;Table</source><translation>表(&amp;T)</translation></message>
<message><source>&amp;Theme</source><translation>主题(&amp;T)</translation></message>
<message><source>&amp;View</source><translation>视图(&amp;V)</translation></message>
<message><source>As the &amp;system</source><translation>跟随系统(&amp;S)</translation></message>
<message><source>C&amp;lose tab</source><translation>关闭标签页(&amp;L)</translation></message>
<message><source>Cl&amp;uster overview</source><translation>集群概览(&amp;U)</translation></message>
<message><source>Command pa&amp;lette</source><translation>命令面板(&amp;L)</translation></message>
<message><source>Compare schemas…</source><translation>比较表结构…</translation></message>
<message><source>Copy to another table…</source><translation>复制到其他表…</translation></message>
<message><source>E&amp;ngine</source><translation>引擎(&amp;N)</translation></message>
<message><source>E&amp;xport…</source><translation>导出(&amp;X)…</translation></message>
<message><source>Generate l&amp;oad…</source><translation>生成负载(&amp;O)…</translation></message>
<message><source>Lan&amp;guage</source><translation>语言 / Language(&amp;G)</translation></message>
<message><source>Load HFiles…</source><translation>加载 HFile…</translation></message>
<message><source>New &amp;connection…</source><translation>新建连接(&amp;C)…</translation></message>
<message><source>New &amp;key design</source><translation>新建行键设计(&amp;K)</translation></message>
<message><source>New &amp;table…</source><translation>新建表(&amp;T)…</translation></message>
<message><source>Open the attached design</source><translation>打开关联的设计</translation></message>
<message><source>Re&amp;gions</source><translation>Region(&amp;G)</translation></message>
<message><source>Run a scri&amp;pt…</source><translation>运行脚本(&amp;P)…</translation></message>
<message><source>Run the &amp;demo</source><translation>运行演示(&amp;D)</translation></message>
<message><source>S&amp;QL</source><translation>S&amp;QL</translation></message>
<message><source>Sa&amp;mple key designs</source><translation>行键设计示例(&amp;M)</translation></message>
<message><source>Save the design &amp;as…</source><translation>设计另存为(&amp;A)…</translation></message>
<message><source>T&amp;une families…</source><translation>列族调优(&amp;U)…</translation></message>
<message><source>Try in &amp;key lab</source><translation>在行键实验室中试验(&amp;K)</translation></message>
</context><context><name>rl::Notices</name>
<message><source>%1 could not be opened. %2</source><translation>无法打开 %1。%2</translation></message>
<message><source>%1 failed. %2</source><translation>任务“%1”失败。%2</translation></message>
<message><source>%1 has stopped answering. %2 RegionLens keeps asking.</source><translation>%1 已无响应。%2RegionLens 会持续重试。</translation></message>
<message><source>File &gt; Edit connection has a test that finds the cause.</source><translation>可在“文件 &gt; 编辑连接”中测试连接，查明原因。</translation></message>
<message><source>The tables of %1 could not be listed. %2</source><translation>无法列出 %1 中的表。%2</translation></message>
<message><source>Try again</source><translation>重试</translation></message>
</context><context><name>rl::PagedTab</name>
<message><source>%1 is not open</source><translation>%1 未打开</translation></message>
<message><source>Opening %1…</source><translation>正在打开 %1…</translation></message>
<message><source>Pages</source><translation>页面</translation></message>
</context><context><name>rl::Palette</name>
<message><source>Connection</source><translation>连接</translation></message>
<message><source>Find a table or an action</source><translation>查找表或操作</translation></message>
<message><source>HFile</source><translation>HFile</translation></message>
<message><source>Key lab</source><translation>行键实验室</translation></message>
<message><source>Matches</source><translation>匹配项</translation></message>
<message><source>Nothing matches. Only open connections list their tables.</source><translation>没有匹配项。只有已打开的连接才会列出表。</translation></message>
<message><source>Open tab</source><translation>已打开的标签页</translation></message>
<message><source>The first %1 of %2. Type more to narrow them.</source><translation>共 %2 项，仅显示前 %1 项。继续输入可缩小范围。</translation></message>
<message><source>Unavailable here</source><translation>此处不可用</translation></message>
<message><source>↑ ↓ to choose · Enter to go · Esc to close</source><translation>↑ ↓ 选择 · Enter 确定 · Esc 关闭</translation></message>
</context><context><name>rl::StatusLine</name>
<message><source>%1 more</source><translation>另有 %1 项</translation></message>
<message><source>Activity log</source><translation>操作日志</translation></message>
<message><source>Stop</source><translation>停止</translation></message>
<message><source>Stop: %1</source><translation>停止：%1</translation></message>
<message><source>stopping…</source><translation>正在停止…</translation></message>
</context><context><name>rl::TabArea</name>
<message><source>%1 on %2</source><translation>%1（%2）</translation></message>
<message><source>Open tabs</source><translation>已打开的标签页</translation></message>
</context><context><name>rl::TabOpener</name>
<message><source>%1 no longer has the table %2</source><translation>%1 中已不存在表 %2</translation></message>
<message><source>Cluster: %1</source><translation>集群：%1</translation></message>
<message><source>Console: %1</source><translation>控制台：%1</translation></message>
<message><source>Demo</source><translation>演示</translation></message>
<message><source>SQL: %1</source><translation>SQL：%1</translation></message>
</context><context><name>rl::TableTab</name>
<message><source>Data</source><translation>数据</translation></message>
<message><source>Engine</source><translation>引擎</translation></message>
<message><source>Families</source><translation>列族</translation></message>
<message><source>Heatmap</source><translation>热力图</translation></message>
<message><source>Regions</source><translation>Region</translation></message>
<message><source>The table %1 appears here once it is open.</source><translation>连接打开后，这里会显示表 %1。</translation></message>
</context><context><name>rl::WelcomePage</name>
<message><source>Choose its families and pre-split it. You see the regions and the shell command before it runs.</source><translation>设置列族和预分区。执行前可预览 Region 划分和 Shell 命令。</translation></message>
<message><source>Connect…</source><translation>连接…</translation></message>
<message><source>Create a table</source><translation>创建表</translation></message>
<message><source>Design a row key</source><translation>设计行键</translation></message>
<message><source>Import CSV, TSV, JSON Lines or a database’s table. You can drop a file on this window.</source><translation>导入 CSV、TSV、JSON Lines 或数据库中的表，也可直接把文件拖入窗口。</translation></message>
<message><source>Import a file…</source><translation>导入文件…</translation></message>
<message><source>Load your data</source><translation>导入数据</translation></message>
<message><source>New design</source><translation>新建设计</translation></message>
<message><source>New table…</source><translation>新建表…</translation></message>
<message><source>Open a cluster</source><translation>连接集群</translation></message>
<message><source>Open a sample</source><translation>打开示例</translation></message>
<message><source>Run the demo</source><translation>运行演示</translation></message>
<message><source>See a hotspot</source><translation>认识热点</translation></message>
<message><source>See its heatmap, and what each query will cost, before the table exists.</source><translation>建表之前，先看到热力图和每种查询的代价。</translation></message>
<message><source>See what is in an HBase table, and where it is hot.</source><translation>看清 HBase 表里有什么，热点在哪里。</translation></message>
<message><source>The same phone calls go live into two tables with different row keys. See why one of them gets hot.</source><translation>把同样的通话记录实时写入行键不同的两张表，看看为什么其中一张会出现热点。</translation></message>
<message><source>Type its ZooKeeper hosts, or choose its hbase-site.xml. It starts read-only.</source><translation>输入 ZooKeeper 地址，或选择 hbase-site.xml。连接默认为只读。</translation></message>
<message><source>Your tables appear at the left. Ctrl+K finds any table or action, and Ctrl+T opens the HBase shell.</source><translation>表会列在左侧。按 Ctrl+K 查找任意表或操作，按 Ctrl+T 打开 HBase Shell。</translation></message>
</context><context><name>rl::WorkGuard</name>
<message><source>%1 in %2</source><translation>“%2”中%1</translation></message>
<message><source>Close the tab?</source><translation>关闭标签页？</translation></message>
<message><source>Discard and close</source><translation>放弃并关闭</translation></message>
<message><source>Quit</source><translation>退出</translation></message>
<message><source>Quit with work under way?</source><translation>仍有工作未完成，确定退出？</translation></message>
<message><source>Quitting discards staged and unsaved changes, and stops running jobs.&#10;</source><translation>退出将放弃已暂存和未保存的更改，并停止正在运行的任务。&#10;</translation></message>
<message><source>Save and close</source><translation>保存并关闭</translation></message>
<message><source>That closes the connection %1, so first finish, stop or discard this: %2.</source><translation>此操作会关闭连接 %1，请先完成、停止或放弃：%2。</translation></message>
<message><source>You would lose %1.</source><translation>%1将会丢失。</translation></message>
<message><source>•  %1 (%2)</source><translation>•  %1（%2）</translation></message>
</context>
</TS>
