<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1  %2  %3, %4 ms after %5 ms queued, by %6 at %7</source><translation>%1  %2  %3，排队 %5 ms 后执行 %4 ms，来自 %7 的 %6</translation></message>
<message><source>%1, in %2</source><translation>%1，Region 为 %2</translation></message>
<message><source>RegionLens on %1, %2&#10;No load has been measured.</source><translation>RegionLens：%1，%2&#10;尚未测得负载。</translation></message>
<message><source>Slow calls, newest first</source><translation>慢调用（从新到旧）</translation></message>
</context><context><name>rl::AllRegionsPage</name>
<message><source>No region is being served. Create a table, or enable one.</source><translation>没有在线的 Region。请创建或启用一张表。</translation></message>
<message><source>No region matches.</source><translation>没有匹配的 Region。</translation></message>
<message><source>Reading the regions…</source><translation>正在读取 Region…</translation></message>
</context><context><name>rl::ClusterFeed</name>
<message><source>The load could not be read. %1</source><translation>无法读取负载。%1</translation></message>
<message><source>The state of the servers could not be read. %1</source><translation>无法读取服务器状态。%1</translation></message>
<message><source>These figures are from %1.</source><translation>以下是 %1 的数据。</translation></message>
<message><source>These figures are from %1. %2</source><translation>以下是 %1 的数据。%2</translation></message>
</context><context><name>rl::ClusterPage</name>
<message><source>%1 regions</source><translation>%1 个 Region</translation></message>
<message><source>%1 servers</source><translation>%1 台服务器</translation></message>
<message><source>1 region</source><translation>1 个 Region</translation></message>
<message><source>1 server</source><translation>1 台服务器</translation></message>
<message><source>HBase %1</source><translation>HBase %1</translation></message>
<message><source>rates as of %1</source><translation>速率更新于 %1</translation></message>
</context><context><name>rl::OverviewPage</name>
<message><source>%1 dead</source><translation>%1 台宕机</translation></message>
<message><source>%1 in MemStores</source><translation>MemStore 共 %1</translation></message>
<message><source>%1 in transition</source><translation>%1 个处于 RIT</translation></message>
<message><source>%1 silent</source><translation>%1 台无响应</translation></message>
<message><source>Asking for the servers…</source><translation>正在获取服务器列表…</translation></message>
<message><source>Embedded servers have no handlers, queues or slow-call log</source><translation>内嵌服务器没有 Handler、队列和慢请求日志</translation></message>
<message><source>Hottest regions</source><translation>最热的 Region</translation></message>
<message><source>Hottest servers</source><translation>最热的服务器</translation></message>
<message><source>Live servers</source><translation>在线服务器</translation></message>
<message><source>No region has reads or writes at the moment.</source><translation>当前没有 Region 在读写。</translation></message>
<message><source>No region is being served. Create a table, or enable one.</source><translation>没有在线的 Region。请创建或启用一张表。</translation></message>
<message><source>On disk</source><translation>磁盘占用</translation></message>
<message><source>Only %1 · show all servers</source><translation>仅 %1 · 显示所有服务器</translation></message>
<message><source>Queue waits need HBase 2.6.4, and a table that you may read</source><translation>排队时间需要 HBase 2.6.4，以及一张有读权限的表</translation></message>
<message><source>Reading the regions…</source><translation>正在读取 Region…</translation></message>
<message><source>Reads/s</source><translation>读/秒</translation></message>
<message><source>Regions</source><translation>Region 数</translation></message>
<message><source>Show</source><translation>显示内容</translation></message>
<message><source>Slow calls</source><translation>慢请求</translation></message>
<message><source>These servers tell of no handlers or queue waits</source><translation>这些服务器未上报 Handler 和排队时间</translation></message>
<message><source>Writes/s</source><translation>写/秒</translation></message>
<message><source>in the last 5 min</source><translation>最近 5 分钟</translation></message>
<message><source>log empty, or off</source><translation>日志为空或未开启</translation></message>
<message><source>needs two samples</source><translation>需要两次采样</translation></message>
<message><source>none dead</source><translation>无宕机</translation></message>
<message><source>none in transition</source><translation>没有 RIT</translation></message>
<message><source>not of all servers</source><translation>未包含全部服务器</translation></message>
<message><source>rows, of all tables</source><translation>按行计，所有表合计</translation></message>
</context><context><name>rl::RankingPane</name>
<message><source>&amp;Copy report</source><translation>复制报告(&amp;C)</translation></message>
<message><source>&amp;Save report…</source><translation>保存报告(&amp;S)…</translation></message>
<message><source>A rate is the difference between two readings of each region's counters.</source><translation>速率由各 Region 计数器两次读数之差算出。</translation></message>
<message><source>Findings</source><translation>诊断结果</translation></message>
<message><source>Healthy</source><translation>健康</translation></message>
<message><source>No hotspot</source><translation>没有热点</translation></message>
<message><source>No server and no region stands out at the moment. A table's heatmap also shows what moves over time.</source><translation>当前没有负载异常突出的服务器或 Region。表的热力图还能显示随时间移动的热点。</translation></message>
<message><source>Open the heatmap</source><translation>打开热力图</translation></message>
<message><source>Quiet</source><translation>空闲</translation></message>
<message><source>Save the report</source><translation>保存报告</translation></message>
<message><source>Saved the report as %1.</source><translation>报告已保存为 %1。</translation></message>
<message><source>Saving the report</source><translation>正在保存报告</translation></message>
<message><source>Show the servers</source><translation>查看服务器</translation></message>
<message><source>Taking two samples</source><translation>正在进行两次采样</translation></message>
<message><source>The report has %1 more.</source><translation>报告中还有 %1 项。</translation></message>
<message><source>The report is on the clipboard.</source><translation>报告已复制到剪贴板。</translation></message>
<message><source>There are too few reads and writes to judge.</source><translation>读写太少，无法诊断。</translation></message>
<message><source>Waiting</source><translation>等待中</translation></message>
</context><context><name>rl::ServerGrid</name>
<message><source>Hottest servers</source><translation>最热的服务器</translation></message>
<message><source>Its part of all reads and writes. Servers that are sick or dead come first.</source><translation>在全部读写中的占比。异常或宕机的服务器排在最前。</translation></message>
<message><source>Load</source><translation>负载</translation></message>
<message><source>Server</source><translation>服务器</translation></message>
</context><context><name>rl::ServerMap</name>
<message><source>%1&#10;%2&#10;%3 reads/s · %4 writes/s&#10;%5 on %6</source><translation>%1&#10;%2&#10;读 %3 次/秒 · 写 %4 次/秒&#10;%5，位于 %6</translation></message>
<message><source>%1 regions</source><translation>%1 个 Region</translation></message>
<message><source>%1/s</source><translation>%1/秒</translation></message>
<message><source>1 region</source><translation>1 个 Region</translation></message>
<message><source>Asking for the servers…</source><translation>正在获取服务器列表…</translation></message>
<message><source>Drop it on another live server</source><translation>请拖到另一台在线的服务器上</translation></message>
<message><source>It serves nothing</source><translation>未承载任何 Region</translation></message>
<message><source>Its regions are not known</source><translation>其 Region 未知</translation></message>
<message><source>Move to %1</source><translation>迁移到 %1</translation></message>
<message><source>No region of this table</source><translation>没有此表的 Region</translation></message>
<message><source>No regions</source><translation>没有 Region</translation></message>
<message><source>Reading…</source><translation>正在读取…</translation></message>
<message><source>Servers and their regions</source><translation>服务器与 Region 分布</translation></message>
</context><context><name>rl::ServerPanel</name>
<message><source>%1, compacting</source><translation>%1，Compaction 中</translation></message>
<message><source>%1. %2</source><translation>%1. %2</translation></message>
<message><source>A region of %1</source><translation>%1 的 Region</translation></message>
<message><source>A tile's area is its region's size, and its colour the rate. Drag a tile to another server, or choose it and press M, to move the region.</source><translation>方块的面积表示 Region 的大小，颜色表示请求速率。把方块拖到另一台服务器，或选中后按 M，即可迁移 Region。</translation></message>
<message><source>Active</source><translation>主节点</translation></message>
<message><source>Backup</source><translation>备</translation></message>
<message><source>Dead servers: %1</source><translation>宕机的服务器：%1</translation></message>
<message><source>Details</source><translation>详情</translation></message>
<message><source>Dismiss</source><translation>关闭</translation></message>
<message><source>End key</source><translation>结束键</translation></message>
<message><source>Files</source><translation>文件数</translation></message>
<message><source>Locality</source><translation>本地化率</translation></message>
<message><source>Masters</source><translation>Master</translation></message>
<message><source>MemStore</source><translation>MemStore</translation></message>
<message><source>On disk</source><translation>磁盘占用</translation></message>
<message><source>Reads/s</source><translation>读/秒</translation></message>
<message><source>Region &amp;actions</source><translation>Region 操作(&amp;A)</translation></message>
<message><source>Regions in transition: %1</source><translation>过渡中的 Region（RIT）：%1</translation></message>
<message><source>Start key</source><translation>起始键</translation></message>
<message><source>Writes/s</source><translation>写/秒</translation></message>
<message><source>an earlier run</source><translation>重启前的实例</translation></message>
<message><source>and %1 more</source><translation>另有 %1 个</translation></message>
<message><source>down</source><translation>已宕机</translation></message>
<message><source>none</source><translation>无</translation></message>
<message><source>seen %1</source><translation>发现于 %1</translation></message>
</context><context><name>rl::ServerWords</name>
<message><source>%1 of %2</source><translation>%1 / %2</translation></message>
<message><source>Busy handlers for the application's calls, in the server's last report to the master</source><translation>正在处理应用请求的 Handler 数，取自服务器最近一次向 Master 的上报</translation></message>
<message><source>Compacting</source><translation>Compaction</translation></message>
<message><source>Entries of the last five minutes in its slow-call log, which may be switched off</source><translation>慢请求日志中最近五分钟的条数（该日志可能未开启）</translation></message>
<message><source>Handlers</source><translation>Handler</translation></message>
<message><source>Heap</source><translation>堆内存</translation></message>
<message><source>How long a probe waited for a handler</source><translation>探测请求等待 Handler 的时间</translation></message>
<message><source>How long the answer to a probe took, with the network's round trip</source><translation>探测请求的响应时间，含网络往返</translation></message>
<message><source>Locality</source><translation>本地化率</translation></message>
<message><source>Log</source><translation>WAL</translation></message>
<message><source>MemStores</source><translation>MemStore</translation></message>
<message><source>On disk</source><translation>磁盘占用</translation></message>
<message><source>Queue</source><translation>排队</translation></message>
<message><source>Reads/s</source><translation>读/秒</translation></message>
<message><source>Regions</source><translation>Region</translation></message>
<message><source>Regions that are compacting</source><translation>正在执行 Compaction 的 Region 数</translation></message>
<message><source>Reply</source><translation>响应</translation></message>
<message><source>Rows read a second</source><translation>每秒读取的行数</translation></message>
<message><source>Rows written a second</source><translation>每秒写入的行数</translation></message>
<message><source>Slow</source><translation>慢请求</translation></message>
<message><source>The part of its regions' files that lies on its own disks</source><translation>其 Region 的文件位于本机磁盘上的比例</translation></message>
<message><source>The size of its write-ahead log</source><translation>预写日志（WAL）的大小</translation></message>
<message><source>Writes/s</source><translation>写/秒</translation></message>
<message><source>dead</source><translation>宕机</translation></message>
<message><source>full</source><translation>已满</translation></message>
<message><source>no answer</source><translation>无响应</translation></message>
<message><source>queue full</source><translation>队列已满</translation></message>
<message><source>slow</source><translation>缓慢</translation></message>
</context><context><name>rl::ServersPage</name>
<message><source>%1 dead</source><translation>%1 台宕机</translation></message>
<message><source>%1 in transition</source><translation>%1 个处于 RIT</translation></message>
<message><source>%1 is read-only</source><translation>%1 为只读</translation></message>
<message><source>%1 is running, with no regions. Drag some there, or balance.</source><translation>%1 已启动，尚无 Region。可把 Region 拖过去，或执行均衡。</translation></message>
<message><source>&amp;Balance now…</source><translation>立即均衡(&amp;B)…</translation></message>
<message><source>&amp;Balancer</source><translation>均衡器(&amp;B)</translation></message>
<message><source>&amp;Balancer: off</source><translation>均衡器(&amp;B)：关</translation></message>
<message><source>&amp;Balancer: on</source><translation>均衡器(&amp;B)：开</translation></message>
<message><source>&amp;Crash this server…</source><translation>模拟宕机(&amp;C)…</translation></message>
<message><source>&amp;Larger</source><translation>放大(&amp;L)</translation></message>
<message><source>&amp;Snapshots…</source><translation>快照(&amp;S)…</translation></message>
<message><source>All tables</source><translation>所有表</translation></message>
<message><source>Balance</source><translation>均衡</translation></message>
<message><source>Balance the regions</source><translation>均衡 Region</translation></message>
<message><source>Balance…</source><translation>均衡…</translation></message>
<message><source>Balancing</source><translation>正在负载均衡</translation></message>
<message><source>Colour by</source><translation>着色依据</translation></message>
<message><source>Crash</source><translation>模拟宕机</translation></message>
<message><source>Crash a server</source><translation>模拟服务器宕机</translation></message>
<message><source>Reads/s</source><translation>读/秒</translation></message>
<message><source>Recovered in %1, with nothing lost.</source><translation>已恢复，用时 %1，没有丢失数据。</translation></message>
<message><source>Recovering %1</source><translation>正在恢复 %1</translation></message>
<message><source>Regions move until all live servers hold as many of each table.</source><translation>将迁移 Region，直到每张表在各在线服务器上的 Region 数相同。</translation></message>
<message><source>Regions stay where they are, and a new or restarted server stays empty, until someone switches the balancer on again.</source><translation>重新开启均衡器之前，Region 将保持不动，新加入或重启的服务器也不会分到 Region。</translation></message>
<message><source>Requests/s</source><translation>请求/秒</translation></message>
<message><source>S&amp;tart this server</source><translation>启动此服务器(&amp;T)</translation></message>
<message><source>Starting %1</source><translation>正在启动 %1</translation></message>
<message><source>Switch off</source><translation>关闭</translation></message>
<message><source>Switch on</source><translation>开启</translation></message>
<message><source>Switch the balancer &amp;off…</source><translation>关闭均衡器(&amp;O)…</translation></message>
<message><source>Switch the balancer &amp;on…</source><translation>开启均衡器(&amp;O)…</translation></message>
<message><source>Switch the balancer off</source><translation>关闭均衡器</translation></message>
<message><source>Switch the balancer on</source><translation>开启均衡器</translation></message>
<message><source>Table</source><translation>表</translation></message>
<message><source>The balancer declined, because it is switched off.</source><translation>均衡器已关闭，未执行均衡。</translation></message>
<message><source>The balancer declined. It waits while regions are in transition, or a dead server's regions are being recovered.</source><translation>均衡器未执行。有 Region 处于过渡状态，或宕机服务器的 Region 正在恢复时，均衡器会等待。</translation></message>
<message><source>The balancer has run.</source><translation>均衡器已执行。</translation></message>
<message><source>The balancer may move regions again, also those that were placed by hand.</source><translation>均衡器将可以再次迁移 Region，包括手动放置的 Region。</translation></message>
<message><source>The crash of %1</source><translation>%1 的宕机过程</translation></message>
<message><source>The master moves regions, of any table, until it finds the servers even. Each is offline for a moment, and loses its cache and its locality.</source><translation>Master 会迁移任意表的 Region，直到认为各服务器已均衡。被迁移的 Region 会短暂下线，并失去缓存和数据本地性。</translation></message>
<message><source>The server's MemStores are dropped. The other servers replay its log and take over its regions, and writes to those wait meanwhile. It is a rehearsal: nothing is lost.</source><translation>该服务器的 MemStore 会被丢弃。其他服务器将回放它的 WAL 并接管其 Region，期间对这些 Region 的写入会等待。这只是演练，不会丢失数据。</translation></message>
<message><source>Writes/s</source><translation>写/秒</translation></message>
</context><context><name>rl::SlowCallGrid</name>
<message><source>%1 on %2&#10;Began: %3&#10;Queued for %4, and took %5&#10;Reply: %6&#10;By %7 at %8&#10;Region: %9</source><translation>%1，位于 %2&#10;开始时间：%3&#10;排队 %4，耗时 %5&#10;响应大小：%6&#10;用户 %7，来自 %8&#10;Region：%9</translation></message>
<message><source>A slow-call log could not be read. %1</source><translation>无法读取慢请求日志。%1</translation></message>
<message><source>Asking the servers…</source><translation>正在查询服务器…</translation></message>
<message><source>Began</source><translation>开始时间</translation></message>
<message><source>Call</source><translation>请求</translation></message>
<message><source>Client</source><translation>客户端</translation></message>
<message><source>Close</source><translation>关闭</translation></message>
<message><source>Its table and start key. A scan names it in its first call only.</source><translation>所属的表和起始键。Scan 只在首次请求中指明 Region。</translation></message>
<message><source>Queued</source><translation>排队</translation></message>
<message><source>Region</source><translation>Region</translation></message>
<message><source>Server</source><translation>服务器</translation></message>
<message><source>Slow call</source><translation>慢请求</translation></message>
<message><source>Slow calls</source><translation>慢请求</translation></message>
<message><source>The slow-call log is empty. It may be switched off, as it is by default: set hbase.regionserver.slowlog.buffer.enabled to true on the region servers.</source><translation>慢请求日志为空。该日志默认关闭，如需开启，请在 RegionServer 上将 hbase.regionserver.slowlog.buffer.enabled 设为 true。</translation></message>
<message><source>Took</source><translation>耗时</translation></message>
<message><source>User</source><translation>用户</translation></message>
<message><source>When a handler took the call, by the server's clock</source><translation>Handler 开始处理该请求的时间，以服务器时钟为准</translation></message>
<message><source>not named</source><translation>未指明</translation></message>
</context>
</TS>
