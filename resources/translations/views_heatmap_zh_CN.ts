<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>rl::DemoView</name>
<message><source>%1 calls written to each table</source><translation>每张表已写入 %1 条通话记录</translation></message>
<message><source>A hash of the caller in front scatters the same calls over all regions. The price: reading a time range takes %1 scans instead of one.</source><translation>在行键前加上主叫号码的哈希，同样的记录就分散到了所有 Region。代价是：读取一段时间的数据要扫描 %1 次，而不是一次。</translation></message>
<message><source>Demo</source><translation>演示</translation></message>
<message><source>Even: the busiest region takes %1 of the writes</source><translation>均匀：最繁忙的 Region 承担了 %1 的写入</translation></message>
<message><source>Heatmap: %1</source><translation>热力图：%1</translation></message>
<message><source>Hot: the busiest region takes %1 of the writes</source><translation>热点：最繁忙的 Region 承担了 %1 的写入</translation></message>
<message><source>Keyed by time</source><translation>以时间作行键</translation></message>
<message><source>Made-up calls go live into two tables of %1 regions each. Each row of a map is a region, time runs to the right, and brighter means more writes.</source><translation>模拟的通话记录正实时写入两张表，每张表 %1 个 Region。图中每一行是一个 Region，时间从左向右，越亮表示写入越多。</translation></message>
<message><source>No writes in this time</source><translation>这段时间没有写入</translation></message>
<message><source>No writes yet</source><translation>尚无写入</translation></message>
<message><source>Row key</source><translation>行键</translation></message>
<message><source>Rows are sorted by key, so each new call lands beside the last. One region on one server does all the work while the others stand idle.</source><translation>行按行键排序，每条新的通话记录都紧挨着上一条。一台服务器上的一个 Region 承担了全部写入，其余都在空闲。</translation></message>
<message><source>Salted</source><translation>加盐</translation></message>
<message><source>See the findings</source><translation>查看诊断结果</translation></message>
<message><source>Start</source><translation>开始</translation></message>
<message><source>Stop</source><translation>停止</translation></message>
<message><source>Stopped</source><translation>已停止</translation></message>
<message><source>The demo has to write, and "%1" is read-only. Run it on a profile that can write.</source><translation>演示需要写入数据，而“%1”为只读。请在可写的连接上运行。</translation></message>
<message><source>The demo is not running</source><translation>演示未运行</translation></message>
<message><source>The demo stopped by itself after %1 calls. Its tables stay, for you to browse or drop.</source><translation>演示已在写入 %1 条通话记录后自动停止。表仍然保留，可浏览或删除。</translation></message>
<message><source>The demo writes made-up data, so it does not run on the cluster "%1". Run it on the profile "Local".</source><translation>演示会写入模拟数据，因此不能在集群“%1”上运行。请在连接“Local”上运行。</translation></message>
<message><source>The same phone calls, two row keys</source><translation>同样的通话记录，两种行键</translation></message>
<message><source>Waiting for the first sample</source><translation>正在等待首次采样</translation></message>
<message><source>Writing demo calls</source><translation>正在写入演示数据</translation></message>
</context><context><name>rl::HeatmapControls</name>
<message><source>A long column holds many samples. Peak shows the highest, so that a short burst is not averaged away.</source><translation>时间跨度大时，一列包含多次采样。“峰值”显示其中的最大值，以免短暂的突发被平均掉。</translation></message>
<message><source>By key</source><translation>按行键</translation></message>
<message><source>By server</source><translation>按服务器</translation></message>
<message><source>Export as PNG or CSV</source><translation>导出为 PNG 或 CSV</translation></message>
<message><source>Export the map as PNG…</source><translation>将热力图导出为 PNG…</translation></message>
<message><source>Export the map's figures as CSV…</source><translation>将热力图数据导出为 CSV…</translation></message>
<message><source>Inside regions</source><translation>Region 内部</translation></message>
<message><source>Kind of colour scale</source><translation>色标类型</translation></message>
<message><source>Last 15 min</source><translation>最近 15 分钟</translation></message>
<message><source>Last 24 hours</source><translation>最近 24 小时</translation></message>
<message><source>Last 5 min</source><translation>最近 5 分钟</translation></message>
<message><source>Last 5 weeks</source><translation>最近 5 周</translation></message>
<message><source>Last 6 hours</source><translation>最近 6 小时</translation></message>
<message><source>Last 7 days</source><translation>最近 7 天</translation></message>
<message><source>Last hour</source><translation>最近 1 小时</translation></message>
<message><source>Last minute</source><translation>最近 1 分钟</translation></message>
<message><source>Linear</source><translation>线性</translation></message>
<message><source>Log</source><translation>对数</translation></message>
<message><source>Mark findings, splits, merges, moves and compactions</source><translation>标出诊断结果、拆分、合并、迁移和 Compaction</translation></message>
<message><source>Marks on the map</source><translation>图上的标记</translation></message>
<message><source>Mean</source><translation>均值</translation></message>
<message><source>On the map: 0</source><translation>在图上：按 0</translation></message>
<message><source>On the map: drag a box, the wheel, or +. Shift and drag pans.</source><translation>在图上：框选、滚动滚轮，或按 +。按住 Shift 拖动可平移。</translation></message>
<message><source>On the map: the wheel, or -</source><translation>在图上：滚动滚轮，或按 -</translation></message>
<message><source>Order of the rows</source><translation>排列方式</translation></message>
<message><source>Pause</source><translation>暂停</translation></message>
<message><source>Pause the map</source><translation>暂停刷新热力图</translation></message>
<message><source>Peak</source><translation>峰值</translation></message>
<message><source>Reads and writes within each region, estimated from sampled keys</source><translation>各 Region 内部的读写分布，根据采样的行键估算</translation></message>
<message><source>Resume</source><translation>继续</translation></message>
<message><source>Resume the map</source><translation>继续刷新热力图</translation></message>
<message><source>Show the whole map</source><translation>显示全图</translation></message>
<message><source>Time window</source><translation>时间窗口</translation></message>
<message><source>Value of a column</source><translation>每列的取值</translation></message>
<message><source>What to show</source><translation>显示的指标</translation></message>
<message><source>Zoom in</source><translation>放大</translation></message>
<message><source>Zoom out</source><translation>缩小</translation></message>
</context><context><name>rl::HeatmapView</name>
<message><source>%1 Busiest region: %2 before, %3 after. Busiest server: %4 before, %5 after.</source><translation>%1最繁忙的 Region：之前 %2，之后 %3。最繁忙的服务器：之前 %4，之后 %5。</translation></message>
<message><source>%1 Waiting for load to compare with the time before.</source><translation>%1正在等待负载，以便与之前对比。</translation></message>
<message><source>%1 on %2</source><translation>%1（%2）</translation></message>
<message><source>%1 regions</source><translation>%1 个 Region</translation></message>
<message><source>%1 servers</source><translation>%1 台服务器</translation></message>
<message><source>%1 tables</source><translation>%1 张表</translation></message>
<message><source>%1, at %2.</source><translation>已于 %2 执行：%1。</translation></message>
<message><source>1 region</source><translation>1 个 Region</translation></message>
<message><source>1 server</source><translation>1 台服务器</translation></message>
<message><source>A cluster counts by region, and tells nothing of the keys inside.</source><translation>集群只按 Region 计数，不提供 Region 内部的行键分布。</translation></message>
<message><source>A cluster gives sizes in whole MB.</source><translation>集群上报的大小以整数 MB 计。</translation></message>
<message><source>A flush writes them. Choose MemStore size to see what waits for one.</source><translation>StoreFile 由刷写产生。选择“MemStore 大小”可查看待刷写的数据。</translation></message>
<message><source>All tables</source><translation>所有表</translation></message>
<message><source>Browse these rows</source><translation>浏览这些行</translation></message>
<message><source>Browsing in RegionLens is not counted. Choose Writes to see the load.</source><translation>在 RegionLens 中浏览数据不计入负载。选择“写入”可查看负载。</translation></message>
<message><source>CSV files (*.csv)</source><translation>CSV 文件 (*.csv)</translation></message>
<message><source>Choose another one in the navigator.</source><translation>请在导航栏中另选一张表。</translation></message>
<message><source>Create one, or run the demo, and its load shows here.</source><translation>创建一张表或运行演示，负载就会显示在这里。</translation></message>
<message><source>Enable it in the navigator to record its load.</source><translation>请在导航栏中启用该表，以记录其负载。</translation></message>
<message><source>Export the heatmap</source><translation>导出热力图</translation></message>
<message><source>Exporting the heatmap</source><translation>正在导出热力图</translation></message>
<message><source>Generate load…</source><translation>生成负载…</translation></message>
<message><source>Heatmap of %1</source><translation>%1 的热力图</translation></message>
<message><source>Heatmap of all tables</source><translation>所有表的热力图</translation></message>
<message><source>Import a file or edit a cell and watch it appear, or choose a longer time window.</source><translation>导入文件或编辑单元格即可看到负载，也可选择更长的时间窗口。</translation></message>
<message><source>Its regions count nothing. Enable it in the navigator, or choose a longer time window to see its past.</source><translation>其 Region 不再计数。请在导航栏中启用，或选择更长的时间窗口查看历史。</translation></message>
<message><source>Load shows here as it comes. Choose a longer time window to see the past.</source><translation>有负载时会实时显示在这里。选择更长的时间窗口可查看历史。</translation></message>
<message><source>No filtered reads in this time</source><translation>这段时间没有被过滤的读取</translation></message>
<message><source>No reads in this time</source><translation>这段时间没有读取</translation></message>
<message><source>No reads or writes in this time</source><translation>这段时间没有读写</translation></message>
<message><source>No region had 1 MB in store files</source><translation>没有 Region 的 StoreFile 达到 1 MB</translation></message>
<message><source>No store files in this time</source><translation>这段时间没有 StoreFile</translation></message>
<message><source>No writes in this time</source><translation>这段时间没有写入</translation></message>
<message><source>Nothing was recorded in this time</source><translation>这段时间没有记录</translation></message>
<message><source>PNG pictures (*.png)</source><translation>PNG 图片 (*.png)</translation></message>
<message><source>Paused</source><translation>已暂停</translation></message>
<message><source>Paused at %1</source><translation>已暂停于 %1</translation></message>
<message><source>Recording every %1</source><translation>每 %1记录一次</translation></message>
<message><source>Recording every second</source><translation>每秒记录一次</translation></message>
<message><source>Resume to see the load as it comes.</source><translation>点击“继续”可查看实时负载。</translation></message>
<message><source>Saved to %1</source><translation>已保存到 %1</translation></message>
<message><source>The MemStores were empty in this time</source><translation>这段时间 MemStore 为空</translation></message>
<message><source>The reads and writes of each region are recorded while RegionLens is connected.</source><translation>RegionLens 保持连接期间，会记录每个 Region 的读写。</translation></message>
<message><source>There are no tables yet</source><translation>还没有表</translation></message>
<message><source>There were reads. Choose Reads to see them.</source><translation>这段时间有读取。选择“读取”即可查看。</translation></message>
<message><source>They count the rows that a scan reads and its filter drops.</source><translation>该指标统计被扫描读取后又被过滤器丢弃的行。</translation></message>
<message><source>They fill as rows are written.</source><translation>写入数据后 MemStore 才会增长。</translation></message>
<message><source>This region has split, merged or closed since</source><translation>此 Region 之后已拆分、合并或关闭</translation></message>
<message><source>This table does not exist</source><translation>此表不存在</translation></message>
<message><source>This table is disabled</source><translation>此表已禁用</translation></message>
<message><source>Waiting for the first samples</source><translation>正在等待首批采样</translation></message>
<message><source>Zoom in on the region</source><translation>放大到此 Region</translation></message>
</context><context><name>rl::LoadDialog</name>
<message><source> rows a second</source><translation> 行/秒</translation></message>
<message><source>% of the requests</source><translation>%（占全部请求）</translation></message>
<message><source>%1 is read-only.</source><translation>%1 为只读。</translation></message>
<message><source>%1 rows a second</source><translation>每秒 %1 行</translation></message>
<message><source>%1 rows/s</source><translation>%1 行/秒</translation></message>
<message><source>%1 written and %2 read in %3.</source><translation>已写入 %1 行，读取 %2 行，用时 %3。</translation></message>
<message><source>1 minute</source><translation>1 分钟</translation></message>
<message><source>30 minutes</source><translation>30 分钟</translation></message>
<message><source>5 minutes</source><translation>5 分钟</translation></message>
<message><source>A few neighbouring rows are popular, and most are not. Splitting their region and moving a half shares the load.</source><translation>少数相邻的行很热门，其余很少被访问。拆分它们所在的 Region 并迁走一半，即可分担负载。</translation></message>
<message><source>A scratch copy</source><translation>临时副本</translation></message>
<message><source>A scratch table, which holds only generated rows.</source><translation>临时表，只包含生成的行。</translation></message>
<message><source>Close</source><translation>关闭</translation></message>
<message><source>Create and start</source><translation>创建并开始</translation></message>
<message><source>Drop</source><translation>删除</translation></message>
<message><source>Drop the scratch table</source><translation>删除临时表</translation></message>
<message><source>Drop the scratch table…</source><translation>删除临时表…</translation></message>
<message><source>Duration</source><translation>持续时间</translation></message>
<message><source>Empty, with the same splits and families. %1 is not touched.</source><translation>一张空表，分区点和列族与原表相同。不会改动 %1。</translation></message>
<message><source>Ended, at a mean of %1 rows a second</source><translation>已结束，平均每秒 %1 行</translation></message>
<message><source>Every region gets the same share, as with a well-hashed key. This is how a healthy table looks.</source><translation>每个 Region 的负载相同，如同充分哈希的行键。健康的表就是这样。</translation></message>
<message><source>For %1 on %2</source><translation>%2 中的表 %1</translation></message>
<message><source>Generate load</source><translation>生成负载</translation></message>
<message><source>Generated rows removed: %1.</source><translation>已清除 %1 个生成的行。</translation></message>
<message><source>Hot row</source><translation>热点行</translation></message>
<message><source>Keep running</source><translation>保持运行</translation></message>
<message><source>Keys</source><translation>行键分布</translation></message>
<message><source>Keys climb through the table once a minute, as time in front of a key does. One region at a time is hot, and splitting does not help.</source><translation>行键每分钟从头到尾递增一遍，如同以时间开头的行键。任一时刻只有一个 Region 是热点，拆分无济于事。</translation></message>
<message><source>Load on %1</source><translation>正在对 %1 施加负载</translation></message>
<message><source>Not running</source><translation>未运行</translation></message>
<message><source>One row gets four requests in five, and the rest are uniform. No split can divide a single row.</source><translation>五分之四的请求落在同一行，其余均匀分布。单独一行无法通过拆分来分散。</translation></message>
<message><source>Rate</source><translation>速率</translation></message>
<message><source>Reading the table's splits…</source><translation>正在读取表的分区点…</translation></message>
<message><source>Reads</source><translation>读请求</translation></message>
<message><source>Reads, as a share of all requests</source><translation>读请求占全部请求的比例</translation></message>
<message><source>Remove generated rows</source><translation>清除生成的行</translation></message>
<message><source>Removing generated rows from %1</source><translation>正在清除 %1 中生成的行</translation></message>
<message><source>Rows are added among yours, with #load- in their keys and the one column %1. None of your cells is overwritten, and the rows can be removed here afterwards.</source><translation>生成的行会穿插在现有数据中，行键含有 #load-，且只有一列 %1。不会覆盖任何现有单元格，事后可在此清除这些行。</translation></message>
<message><source>Sequential</source><translation>顺序</translation></message>
<message><source>Start</source><translation>开始</translation></message>
<message><source>Start opens the table's heatmap. Cures can be tried while the load runs.</source><translation>开始后会打开该表的热力图。负载运行期间可以尝试各种处理措施。</translation></message>
<message><source>Stop</source><translation>停止</translation></message>
<message><source>Table</source><translation>表</translation></message>
<message><source>The load falls on the cluster's real servers.</source><translation>负载会施加到集群的真实服务器上。</translation></message>
<message><source>The table and all its rows are deleted.</source><translation>将删除该表及其所有行。</translation></message>
<message><source>The table is not keeping up with %1 a second.</source><translation>该表跟不上每秒 %1 行的速率。</translation></message>
<message><source>The table itself</source><translation>原表</translation></message>
<message><source>Uniform</source><translation>均匀</translation></message>
<message><source>Unlock…</source><translation>解锁…</translation></message>
<message><source>Until stopped</source><translation>直到手动停止</translation></message>
<message><source>Zipf</source><translation>Zipf</translation></message>
</context><context><name>rl::LoadFeed</name>
<message><source>The load is not being recorded. %1</source><translation>当前未记录负载。%1</translation></message>
<message><source>This history will be lost when RegionLens closes. %1</source><translation>关闭 RegionLens 后，这些历史记录将丢失。%1</translation></message>
</context>
</TS>
