<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 (ended)</source><translation>%1（已结束）</translation></message>
<message><source>%1 answers in %2 ms, the others in %3 ms</source><translation>%1 的响应时间为 %2 ms，其他服务器为 %3 ms</translation></message>
<message><source>%1 could not be asked: %2</source><translation>无法查询 %1：%2</translation></message>
<message><source>%1 does not answer</source><translation>%1 没有响应</translation></message>
<message><source>%1 has %2 of its %3 handlers busy</source><translation>%1 的 %3 个 Handler 中有 %2 个繁忙</translation></message>
<message><source>%1 in %2: %3</source><translation>%1，表 %2：%3</translation></message>
<message><source>%1 is dead</source><translation>%1 已宕机</translation></message>
<message><source>%1 is one of %2 servers, yet it takes %3% of the requests. It holds %4 of the %5 regions.</source><translation>%1 只是 %2 台服务器之一，却承担了 %3% 的请求。%5 个 Region 中有 %4 个在它上面。</translation></message>
<message><source>%1 logged %2 slow calls in five minutes</source><translation>%1 在五分钟内记录了 %2 次慢请求</translation></message>
<message><source>%1 of the %2 keys repeat an earlier one, such as %3.</source><translation>%2 个行键中有 %1 个与之前的重复，如 %3。</translation></message>
<message><source>%1 of the %2 records have the key of an earlier one, such as %3. Each becomes a newer version of that row, and hides it.</source><translation>%2 条记录中有 %1 条与之前的记录行键相同，如 %3。它们会成为该行的新版本，屏蔽原有的值。</translation></message>
<message><source>%1 of the %2 regions take %3% of the reads.</source><translation>%2 个 Region 中的 %1 个承担了 %3% 的读取。</translation></message>
<message><source>%1 of the %2 regions take %3% of the writes.</source><translation>%2 个 Region 中的 %1 个承担了 %3% 的写入。</translation></message>
<message><source>%1 reads/s and %2 writes/s in all.</source><translation>合计每秒读 %1 次、写 %2 次。</translation></message>
<message><source>%1 regions stay empty</source><translation>有 %1 个 Region 始终为空</translation></message>
<message><source>%1 regions without load become %2. No row is lost.</source><translation>%1 个没有负载的 Region 将合并为 %2 个，不会丢失任何行。</translation></message>
<message><source>%1 rows are hot</source><translation>存在 %1 个热点行</translation></message>
<message><source>%1 servers are dead</source><translation>%1 台服务器已宕机</translation></message>
<message><source>%1 to %2 UTC</source><translation>%1 至 %2 UTC</translation></message>
<message><source>%1 turns requests away: its call queue is full</source><translation>%1 正在拒绝请求：请求队列已满</translation></message>
<message><source>%1: %2</source><translation>%1：%2</translation></message>
<message><source>(end)</source><translation>（终点）</translation></message>
<message><source>(start)</source><translation>（起点）</translation></message>
<message><source>A few regions take the reads</source><translation>读取集中在少数 Region</translation></message>
<message><source>A few regions take the writes</source><translation>写入集中在少数 Region</translation></message>
<message><source>A move, split or merge takes seconds. If it lasts, look for the region in the master's log and among its procedures. The balancer waits meanwhile.</source><translation>迁移、拆分或合并只需几秒。如果一直不结束，请在 Master 的日志和 Procedure 列表中查找该 Region。在此期间均衡器不会运行。</translation></message>
<message><source>A region is stuck in transition</source><translation>有 Region 卡在过渡状态（RIT）</translation></message>
<message><source>A split left nearly all of the load in one part, so it is possibly one row, or a key that begins with the time. Splitting cures neither: cache the row, or put a hash bucket in front.</source><translation>拆分之后，负载几乎全部留在其中一部分，因此可能是热点行，或行键以时间开头。这两种情况拆分都无效：请缓存该行，或在行键前加哈希桶号。</translation></message>
<message><source>Add a field to the key that tells them apart, such as an id or a finer time.</source><translation>请在行键中加入能区分它们的字段，如 ID 或更精细的时间。</translation></message>
<message><source>At any moment one region takes %1% of the reads, but not always the same one.</source><translation>任一时刻都有一个 Region 承担 %1% 的读取，只是并非总是同一个。</translation></message>
<message><source>At any moment one region takes %1% of the writes, at the lower edge of its keys. The key seems to begin with a reversed time, such as Long.MAX_VALUE minus the time.</source><translation>任一时刻都有一个 Region 承担 %1% 的写入，且集中在其行键区间的起始端。行键似乎以反转时间戳开头，如 Long.MAX_VALUE 减去时间。</translation></message>
<message><source>At any moment one region takes %1% of the writes, at the upper edge of its keys. The key seems to begin with the time or a counter, or the rows arrive sorted.</source><translation>任一时刻都有一个 Region 承担 %1% 的写入，且集中在其行键区间的末端。行键似乎以时间或计数器开头，或者数据是排好序写入的。</translation></message>
<message><source>At any moment one region takes %1% of the writes, but not always the same one, so totals look better than it is. The key seems to begin with a date, or with a salt made from the time alone.</source><translation>任一时刻都有一个 Region 承担 %1% 的写入，只是并非总是同一个，所以总量看起来比实际均匀。行键似乎以日期开头，或以仅由时间算出的盐值开头。</translation></message>
<message><source>Busiest regions (%1 of %2 have load)</source><translation>最忙的 Region（%2 个中 %1 个有负载）</translation></message>
<message><source>COMPACTING</source><translation>Compaction 中</translation></message>
<message><source>Cannot compress a block of %1 bytes.</source><translation>无法压缩 %1 字节的块。</translation></message>
<message><source>Counters do not show where in a region the load lies, so it is cut in the middle of its data. If one half then takes all, the cause is one row or a growing key. A region pauses for a moment as it splits or moves.</source><translation>请求计数看不出负载位于 Region 内的何处，因此从数据的中点拆分。如果之后负载全部落在其中一半，原因就是热点行或单调递增的行键。Region 在拆分或迁移时会短暂停顿。</translation></message>
<message><source>Create the table with split keys that divide a sample of its keys evenly.</source><translation>建表时请预分区，选用能均分行键样本的分区点。</translation></message>
<message><source>Dead servers</source><translation>宕机的服务器</translation></message>
<message><source>Drop the prefix or move it behind the part that varies, or begin each split key with it.</source><translation>请去掉该前缀，或把它移到变化的部分之后，或让每个分区点都以它开头。</translation></message>
<message><source>END</source><translation>结束键</translation></message>
<message><source>Every key begins alike</source><translation>所有行键的前缀都相同</translation></message>
<message><source>FILTERED/S</source><translation>过滤/秒</translation></message>
<message><source>Filters drop %1% of the rows that are read, and one region takes %2% of that work.</source><translation>过滤器丢弃了所读行的 %1%，其中 %2% 的开销集中在一个 Region 上。</translation></message>
<message><source>Fix: %1</source><translation>建议：%1</translation></message>
<message><source>HANDLERS</source><translation>Handler</translation></message>
<message><source>Hottest regions</source><translation>最热的 Region</translation></message>
<message><source>Hottest servers</source><translation>最热的服务器</translation></message>
<message><source>If many keys share the load, split the busy regions and spread the parts. But each is possibly one row, or one growing key, which no split cures. A cluster's counters cannot tell these apart.</source><translation>如果负载分布在很多行键上，请拆分繁忙的 Region 并分散各部分。但它们也可能各是一个热点行或一路单调递增的行键，此时拆分无效。仅凭集群的请求计数无法区分这些情况。</translation></message>
<message><source>If many keys share the load, split this region. But it is possibly one row, or a key that begins with the time, which no split cures. A cluster's counters cannot tell these apart.</source><translation>如果负载分布在很多行键上，请拆分此 Region。但也可能是热点行，或行键以时间开头，此时拆分无效。仅凭集群的请求计数无法区分这些情况。</translation></message>
<message><source>It has been so for over a minute. Reads and writes of such a region wait or fail, and no rate shows them. Regions in transition: %1.</source><translation>已持续一分钟以上。这类 Region 的读写会等待或失败，且不会体现在请求速率中。过渡中的 Region：%1 个。</translation></message>
<message><source>It takes %1% of all requests, which does not explain that. This looks like a sick server, not a hot key.</source><translation>它只承担全部请求的 %1%，不足以解释这一现象。这更像是服务器异常，而不是热点行键。</translation></message>
<message><source>It takes %1% of this table's requests, which does not explain that. The server is sick, or another table keeps it busy.</source><translation>它只承担此表 %1% 的请求，不足以解释这一现象。可能是服务器自身异常，或被其他表占用。</translation></message>
<message><source>Its %1 regions can keep only %1 of the %2 servers busy.</source><translation>它的 %1 个 Region 只能用到 %2 台服务器中的 %1 台。</translation></message>
<message><source>Its load is not known, and its regions may not be served. The other servers answer.</source><translation>其负载未知，其上的 Region 可能无法提供服务。其他服务器响应正常。</translation></message>
<message><source>Keep keys under %1 bytes: write numbers in binary, and replace long text by a hash or an id. FAST_DIFF encoding wins back some of the space.</source><translation>请将行键控制在 %1 字节以内：数字用二进制写入，长文本换成哈希值或 ID。FAST_DIFF 编码可省回一部分空间。</translation></message>
<message><source>Keys have up to %1 bytes, and %2 on average. The key is stored with every cell, and in the indexes that servers keep in memory.</source><translation>行键最长 %1 字节，平均 %2 字节。每个单元格都要存一份行键，服务器常驻内存的索引中也是如此。</translation></message>
<message><source>LOCALITY</source><translation>本地化率</translation></message>
<message><source>Load of %1</source><translation>%1 的负载</translation></message>
<message><source>Many rows share this load, so splitting helps. Split the region at the load's median key, and spread the parts over the servers.</source><translation>负载分布在很多行上，因此拆分有效。请在负载的中位行键处拆分该 Region，并将各部分分散到不同的服务器。</translation></message>
<message><source>Merge cold neighbours</source><translation>合并相邻的冷 Region</translation></message>
<message><source>More regions alone are no cure while the keys come in order. Change the key first.</source><translation>行键按顺序到达时，只增加 Region 不能解决问题。请先修改行键。</translation></message>
<message><source>More regions would not spread this load.</source><translation>增加 Region 无法分散这种负载。</translation></message>
<message><source>Move %1 regions</source><translation>迁移 %1 个 Region</translation></message>
<message><source>Move a region</source><translation>迁移一个 Region</translation></message>
<message><source>Move its busiest regions to the quieter servers, or run the balancer.</source><translation>请将其最繁忙的 Region 迁移到较空闲的服务器，或运行均衡器。</translation></message>
<message><source>Move regions from it to the quieter servers, or run the balancer.</source><translation>请将其上的 Region 迁移到较空闲的服务器，或运行均衡器。</translation></message>
<message><source>New splits alone are no cure while the hotspot moves. If the key begins with a hash, check that its remainder cannot be negative.</source><translation>热点在移动时，只换分区点不能解决问题。如果行键以哈希值开头，请确认其余数不会为负。</translation></message>
<message><source>New splits alone are no cure, since the writes would still go to one region at a time. Change the key first, then take the splits from it.</source><translation>只换分区点不能解决问题，写入仍会在同一时刻集中到一个 Region。请先修改行键，再据此确定分区点。</translation></message>
<message><source>No hotspot.</source><translation>没有热点。</translation></message>
<message><source>No hotspot: the load is spread well.</source><translation>没有热点：负载分布均匀。</translation></message>
<message><source>No hotspot: there is too little load to judge.</source><translation>没有热点：负载太低，无法判断。</translation></message>
<message><source>No key reaches %1 of the %2 regions. The busiest takes %3% of the load.</source><translation>%2 个 Region 中有 %1 个没有任何行键落入。最繁忙的一个承担了 %3% 的负载。</translation></message>
<message><source>No region is in transition. Unless the master is still splitting the log, the live servers have taken over all regions, and carry their load.</source><translation>没有处于过渡状态的 Region。除非 Master 仍在切分 WAL，否则在线的服务器已接管全部 Region 及其负载。</translation></message>
<message><source>No region takes enough to hold a server up, so nothing needs doing.</source><translation>没有哪个 Region 的负载大到会拖慢服务器，无需处理。</translation></message>
<message><source>No request reached %1 of the %2 regions, and they seem to hold no rows.</source><translation>%2 个 Region 中有 %1 个没有收到任何请求，且似乎没有数据。</translation></message>
<message><source>One of the %1 regions takes %2% of the load. Most of those keys begin with %3.</source><translation>%1 个 Region 中，有一个承担了 %2% 的负载。这些行键大多以 %3 开头。</translation></message>
<message><source>One of the %1 regions takes %2% of the reads.</source><translation>%1 个 Region 中，有一个承担了 %2% 的读取。</translation></message>
<message><source>One of the %1 regions takes %2% of the writes.</source><translation>%1 个 Region 中，有一个承担了 %2% 的写入。</translation></message>
<message><source>One region at a time takes %1% of the reads, in key order. This looks like a long scan.</source><translation>按行键顺序，同一时刻总有一个 Region 承担 %1% 的读取。这像是一次大范围扫描。</translation></message>
<message><source>One region is hot with reads</source><translation>一个 Region 出现读热点</translation></message>
<message><source>One region is hot with writes</source><translation>一个 Region 出现写热点</translation></message>
<message><source>One region stays empty</source><translation>有一个 Region 始终为空</translation></message>
<message><source>One row is hot</source><translation>存在一个热点行</translation></message>
<message><source>One server does too much of the work</source><translation>一台服务器的负载过重</translation></message>
<message><source>One server takes every read, however many servers there are.</source><translation>无论有多少台服务器，所有读取都落在同一台上。</translation></message>
<message><source>One server takes every write, however many servers there are.</source><translation>无论有多少台服务器，所有写入都落在同一台上。</translation></message>
<message><source>QUEUE</source><translation>排队</translation></message>
<message><source>READS/S</source><translation>读/秒</translation></message>
<message><source>REGIONS</source><translation>Region 数</translation></message>
<message><source>REPLY</source><translation>响应</translation></message>
<message><source>Reads and writes of such a region wait. The first is of table %1.</source><translation>这类 Region 的读写需要等待。第一个属于表 %1。</translation></message>
<message><source>Reads sweep through the keys</source><translation>读取按行键顺序扫过全表</translation></message>
<message><source>Records overwrite each other</source><translation>记录互相覆盖</translation></message>
<message><source>Region: %1</source><translation>Region：%1</translation></message>
<message><source>Region: %1 on %2</source><translation>Region：%1，位于 %2</translation></message>
<message><source>Regions in transition</source><translation>处于过渡状态的 Region（RIT）</translation></message>
<message><source>Regions in transition: %1</source><translation>过渡中的 Region：%1 个</translation></message>
<message><source>Regions in transition: %1. Their reads and writes wait until a live server has replayed the log and opened them.</source><translation>%1 个 Region 处于过渡状态（RIT）。在在线的服务器回放 WAL 并打开它们之前，其读写都要等待。</translation></message>
<message><source>Requests to %1 wait %2 ms in its queue</source><translation>发往 %1 的请求需排队 %2 ms</translation></message>
<message><source>Run the balancer</source><translation>运行均衡器</translation></message>
<message><source>Run the balancer, or move regions to the other servers. If the cluster is even but this table is not, set hbase.master.loadbalance.bytable.</source><translation>请运行均衡器，或将 Region 迁移到其他服务器。如果集群整体均衡而此表不均衡，请设置 hbase.master.loadbalance.bytable。</translation></message>
<message><source>SERVER</source><translation>服务器</translation></message>
<message><source>SHARE</source><translation>占比</translation></message>
<message><source>START</source><translation>起始键</translation></message>
<message><source>Scans read rows only to drop them</source><translation>扫描读出的行大多被丢弃</translation></message>
<message><source>Slow call on %1 at %2: %3, %4 ms queued, %5 ms running</source><translation>%1 在 %2 的慢调用：%3，排队 %4 ms，执行 %5 ms</translation></message>
<message><source>Some keys come more than once</source><translation>部分行键重复出现</translation></message>
<message><source>Some regions are busier than others</source><translation>部分 Region 比其他 Region 繁忙</translation></message>
<message><source>Split at the median</source><translation>在中位数处拆分</translation></message>
<message><source>Split by load</source><translation>按负载拆分</translation></message>
<message><source>Split in the middle</source><translation>从中点拆分</translation></message>
<message><source>Split the table at the %1 suggested keys, from %2 to %3, which divide these keys evenly.</source><translation>请用建议的 %1 个分区点（从 %2 到 %3）预分区，它们能均分这些行键。</translation></message>
<message><source>Split the table where these keys divide evenly: %1</source><translation>请用以下分区点预分区，它能均分这些行键：%1</translation></message>
<message><source>Split the table, and spread the parts over the servers.</source><translation>请拆分该表，并将各部分分散到不同的服务器。</translation></message>
<message><source>Splitting by period won't help. Put a field with many values first, or hash it into the salt.</source><translation>按时间段分区无济于事。请把取值很多的字段放在最前面，或用它的哈希值加盐。</translation></message>
<message><source>Splitting won't help. Give the scan a start and a stop row, or run it when the table is quiet.</source><translation>拆分无济于事。请为扫描指定起始键和结束键，或在业务低峰期运行。</translation></message>
<message><source>Splitting won't help. Give the scans a start and a stop row, or put what they filter by into the key.</source><translation>拆分无济于事。请为扫描指定起始键和结束键，或把过滤条件放进行键。</translation></message>
<message><source>Splitting won't help. If these are long scans, bound them; if all clients ask for the newest rows, cache those or put a hash bucket first.</source><translation>拆分无济于事。如果是大范围扫描，请限定其范围；如果所有客户端都在读最新的行，请缓存这些行，或在行键最前面放哈希桶号。</translation></message>
<message><source>Splitting won't help. Look at that server's garbage collection, disks, network, compactions and slow calls. Moving its regions away gives relief meanwhile.</source><translation>拆分无济于事。请检查该服务器的 GC、磁盘、网络、Compaction 和慢请求。在此期间，迁走其上的 Region 可以缓解问题。</translation></message>
<message><source>Splitting won't help. Put a hash bucket (a salt) or a field with many values first; a time range then needs a scan for each bucket.</source><translation>拆分无济于事。请在行键最前面放哈希桶号（加盐）或取值很多的字段；此后按时间范围查询时，每个桶都要扫描一次。</translation></message>
<message><source>Splitting won't help: a row never spans regions. Cache the row in the application, or keep copies of it under several keys.</source><translation>拆分无济于事：一行不会跨 Region。请在应用中缓存该行，或用多个行键保存它的副本。</translation></message>
<message><source>Splitting won't help: a row never spans regions. Gather its writes in the application, or spread it over several rows with a bucket in front.</source><translation>拆分无济于事：一行不会跨 Region。请在应用中合并对它的写入，或在行键前加桶号，把它分散到多行。</translation></message>
<message><source>Splitting won't help: the keys in this range come in order, so one part would take them all. Put a hash bucket in front of them.</source><translation>拆分无济于事：此区间的行键按顺序到达，拆分后仍会全部落入其中一部分。请在行键前加哈希桶号。</translation></message>
<message><source>Start it again, and then balance.</source><translation>请重新启动它，然后执行负载均衡。</translation></message>
<message><source>Start it again, and then balance. If it is gone for good, HBase's clear_deadservers takes it off the list.</source><translation>请重新启动它，然后执行负载均衡。如果它已永久下线，可用 HBase 的 clear_deadservers 将其从列表中移除。</translation></message>
<message><source>Suggested splits</source><translation>建议的分区点</translation></message>
<message><source>TABLE</source><translation>表</translation></message>
<message><source>That is fine for reads and updates. If they are different records, they overwrite each other: add a field to the key that tells them apart.</source><translation>如果是读取或更新，这没有问题。如果是不同的记录，它们会互相覆盖：请在行键中加入能区分它们的字段。</translation></message>
<message><source>The balancer declined to run. It is switched off, regions are in transition, or a dead server is being recovered.</source><translation>均衡器拒绝运行：它已被关闭，或有 Region 处于过渡状态，或正在恢复宕机的服务器。</translation></message>
<message><source>The balancer moves regions of any table until the servers hold about as many each. It declines while it is switched off.</source><translation>均衡器会迁移任意表的 Region，直到各服务器的 Region 数大致相同。均衡器关闭时不会运行。</translation></message>
<message><source>The busiest server should then take %1% of the requests. A region pauses for a moment as it moves, and the balancer may move it again.</source><translation>此后最繁忙的服务器预计承担 %1% 的请求。Region 在迁移时会短暂停顿，均衡器也可能再次迁移它。</translation></message>
<message><source>The hotspot moves about</source><translation>热点在不断移动</translation></message>
<message><source>The keys all begin with %1, which the splits do not allow for. What follows it cannot spread them.</source><translation>所有行键都以 %1 开头，而分区点没有考虑这个前缀，其后的内容无法把行键分散开。</translation></message>
<message><source>The keys are hexadecimal: split the table with HexStringSplit into %1 regions.</source><translation>行键是十六进制的：请用 HexStringSplit 将表预分区为 %1 个 Region。</translation></message>
<message><source>The keys are long</source><translation>行键过长</translation></message>
<message><source>The live servers have taken over all regions, and carry their load.</source><translation>在线的服务器已接管全部 Region 及其负载。</translation></message>
<message><source>The load history %1 is damaged. Delete it to start a new one.</source><translation>负载历史 %1 已损坏。删除它即可重新开始记录。</translation></message>
<message><source>The region did not split: it holds too few rows to have a middle.</source><translation>Region 未拆分：其中的行太少，没有中点。</translation></message>
<message><source>The regions of table %1 have changed since this cure was planned, so nothing was done. Wait for the next verdict.</source><translation>制定此方案之后，表 %1 的 Region 已发生变化，因此未执行任何操作。请等待下一次诊断。</translation></message>
<message><source>The row %1 takes %2% of the reads.</source><translation>行 %1 承担了 %2% 的读取。</translation></message>
<message><source>The row %1 takes %2% of the writes.</source><translation>行 %1 承担了 %2% 的写入。</translation></message>
<message><source>The split keys come from a sample of the requests, so that each part takes as many. A region pauses for a moment as it splits or moves.</source><translation>分区点取自请求的样本，使各部分承担的请求数相同。Region 在拆分或迁移时会短暂停顿。</translation></message>
<message><source>The split keys do not fit the load. Split the busy regions, and spread the parts over the servers.</source><translation>分区点与负载不匹配。请拆分繁忙的 Region，并将各部分分散到不同的服务器。</translation></message>
<message><source>The splits do not fit the keys</source><translation>分区点与行键不匹配</translation></message>
<message><source>The table has one region</source><translation>表只有一个 Region</translation></message>
<message><source>The table has too few regions</source><translation>表的 Region 太少</translation></message>
<message><source>This does little harm. Leave out the split keys that no row passes.</source><translation>这影响不大。可去掉没有数据落入的 Region 的分区点。</translation></message>
<message><source>This has ended: the load since then shows no such hotspot.</source><translation>此问题已结束：之后的负载中没有再出现这个热点。</translation></message>
<message><source>This region is at the edge of the table, where keys land that begin with the time or a counter; or it is possibly one row. No split cures either, and a cluster's counters cannot tell them apart. Split it only if many keys share the load.</source><translation>此 Region 位于表的边缘，以时间或计数器开头的行键都会落在这里；也可能是一个热点行。这两种情况拆分都无效，而仅凭集群的请求计数无法区分。只有负载分布在很多行键上时才应拆分。</translation></message>
<message><source>Unless rows will come there, merge them: each costs memory, and looks like work to the balancer.</source><translation>除非以后会有数据写入，否则请合并它们：每个 Region 都占用内存，还会被均衡器当作负载。</translation></message>
<message><source>WRITES/S</source><translation>写/秒</translation></message>
<message><source>Writes arrive in a few streams, each in key order, so one region at a time takes %1% of them. Too few values stand in front of a time or a counter.</source><translation>写入分为少数几路，每路都按行键顺序到达，因此同一时刻总有一个 Region 承担 %1% 的写入。时间或计数器之前的字段取值太少。</translation></message>
<message><source>Writes climb through the keys</source><translation>写入的行键单调递增</translation></message>
<message><source>Writes descend through the keys</source><translation>写入的行键单调递减</translation></message>
<message><source>and %1 more</source><translation>另有 %1 项</translation></message>
<message><source>and %1 more, which --json lists</source><translation>另有 %1 个，可用 --json 列出</translation></message>
<message><source>full</source><translation>已满</translation></message>
</context>
</TS>
