<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 All rows before '%2' are loaded, and none from there on. Loading the same files again does no harm.</source><translation>%1“%2”之前的行均已加载，从它开始的均未加载。重新加载同样的文件没有副作用。</translation></message>
<message><source>%1 Nothing was loaded.</source><translation>%1未加载任何数据。</translation></message>
<message><source>%1 The rows from '%2' up to '%3' may or may not be loaded. All before them are, and none after. Loading the same files again does no harm.</source><translation>%1无法确定从“%2”到“%3”的行是否已加载。此前的行均已加载，此后的均未加载。重新加载同样的文件没有副作用。</translation></message>
<message><source>%1 The snapshot %2 holds the table as it was before.</source><translation>%1快照 %2 保存着该表之前的状态。</translation></message>
<message><source>%1 announces a reply of %2 bytes; the limit is %3. Check the port, or read fewer columns.</source><translation>%1 声明的响应有 %2 字节，上限为 %3。请检查端口，或少读一些列。</translation></message>
<message><source>%1 changed while it was being read.</source><translation>%1 在读取过程中被修改。</translation></message>
<message><source>%1 did not answer in time.</source><translation>%1 响应超时。</translation></message>
<message><source>%1 did not take the files, and gives the reason only in its log, after 'Failed to complete bulk load'. Check that it can read and write %2, and has the files' codec.</source><translation>%1 未接收这些文件，原因只写在它的日志中（“Failed to complete bulk load”之后）。请确认它能读写 %2，并支持这些文件的压缩算法。</translation></message>
<message><source>%1 does not answer as WebHDFS does (HTTP status %2). Give the name node's web port, which is 9870 by default.</source><translation>%1 的响应不像 WebHDFS（HTTP 状态码 %2）。请指定 NameNode 的 Web 端口，默认为 9870。</translation></message>
<message><source>%1 does not use Kerberos. If that is as it should be, remove 'kerberos' from the profile.</source><translation>%1 未使用 Kerberos。如果本应如此，请从连接配置中删除“kerberos”。</translation></message>
<message><source>%1 holds cells of the family %2, not of %3.</source><translation>%1 存放的是列族 %2 的单元格，而非 %3。</translation></message>
<message><source>%1 hung up before its first answer. A registry needs HBase 2.3 or later, and the cluster may require TLS or Kerberos.</source><translation>%1 在首次响应前断开了连接。Master Registry 需要 HBase 2.3 或更高版本，集群也可能要求 TLS 或 Kerberos。</translation></message>
<message><source>%1 hung up before its first answer. The cluster may require TLS or Kerberos.</source><translation>%1 在首次响应前断开了连接。集群可能要求 TLS 或 Kerberos。</translation></message>
<message><source>%1 knows of no active master.</source><translation>%1 中查不到活跃的 Master。</translation></message>
<message><source>%1 knows of no server that holds hbase:meta.</source><translation>%1 中查不到 hbase:meta 所在的服务器。</translation></message>
<message><source>%1 offers less protection than 'protection' under 'kerberos' asks for. The server's setting is hbase.rpc.protection.</source><translation>%1 提供的保护级别低于“kerberos”下“protection”的要求。服务器端对应的配置项是 hbase.rpc.protection。</translation></message>
<message><source>%1 refuses our ticket for %2: %3. Check 'service' under 'kerberos', and this computer's clock.</source><translation>%1 拒绝了用于 %2 的票据：%3。请检查“kerberos”下的“service”以及本机时钟。</translation></message>
<message><source>'%1' is not a principal: %2.</source><translation>“%1”不是有效的主体：%2。</translation></message>
<message><source>'key' under 'tls' needs a 'certificate'.</source><translation>“tls”下的“key”需要配套的“certificate”。</translation></message>
<message><source>'service' under 'kerberos' must name the servers' principal.</source><translation>“kerberos”下的“service”必须指明服务器的主体。</translation></message>
<message><source>'timeout' must be from 0.1 to 3600 seconds.</source><translation>“timeout”应在 0.1 到 3600 秒之间。</translation></message>
<message><source>'znode' must be a path such as /hbase, not '%1'.</source><translation>“znode”应为 /hbase 这样的路径，实为“%1”。</translation></message>
<message><source>A bulk load on a cluster needs a staging place: a folder that its servers can read, or webhdfs://NAMENODE:9870/PATH.</source><translation>在集群上 BulkLoad 需要一个中转位置：服务器可读的文件夹，或 webhdfs://NAMENODE:9870/PATH。</translation></message>
<message><source>A cluster compares BigDecimal values only in a column's newest version.</source><translation>集群只能对列的最新版本比较 BigDecimal 值。</translation></message>
<message><source>A cluster needs either 'zookeeper' or 'registry', and not both.</source><translation>集群需要“zookeeper”或“registry”，且只能二选一。</translation></message>
<message><source>A crash can be rehearsed only on an embedded store.</source><translation>宕机演练只能在内嵌存储上进行。</translation></message>
<message><source>A merge needs the names of two different regions.</source><translation>合并需要两个不同 Region 的名称。</translation></message>
<message><source>A move needs the name of a region.</source><translation>迁移需要 Region 的名称。</translation></message>
<message><source>A region of table %1 already starts at %2.</source><translation>表 %1 已有从 %2 开始的 Region。</translation></message>
<message><source>A reply from %1 fails Kerberos's check: %2.</source><translation>%1 的响应未通过 Kerberos 校验：%2。</translation></message>
<message><source>A request of %1 bytes is too large for HBase.</source><translation>%1 字节的请求对 HBase 来说太大。</translation></message>
<message><source>Authentication</source><translation>认证</translation></message>
<message><source>Cannot log in with the keytab %1: %2. Check 'keytab' and 'principal' under 'kerberos'.</source><translation>无法用 keytab %1 登录：%2。请检查“kerberos”下的“keytab”和“principal”。</translation></message>
<message><source>Cannot write in the staging folder %1: %2.</source><translation>无法写入中转目录 %1：%2。</translation></message>
<message><source>HBase at %1 says: %2 (%3)</source><translation>%1 上的 HBase 返回：%2（%3）</translation></message>
<message><source>HBase counts requests by region, and tells nothing of their keys.</source><translation>HBase 只按 Region 统计请求数，不提供请求的行键。</translation></message>
<message><source>HBase has a slow-call log from version 2.3 on.</source><translation>HBase 从 2.3 版起才有慢请求日志。</translation></message>
<message><source>HBase refuses that: %1</source><translation>HBase 拒绝了该操作：%1</translation></message>
<message><source>HBase shows a client neither its files and logs nor the path of a request.</source><translation>HBase 不向客户端展示其文件、WAL 和请求的处理路径。</translation></message>
<message><source>HDFS at %1 says: %2 (%3)</source><translation>%1 上的 HDFS 返回：%2（%3）</translation></message>
<message><source>HDFS lets you write nothing in %1. Choose a folder of your own. It says: %2</source><translation>没有在 HDFS 的 %1 中写入的权限。请选择自己的文件夹。HDFS 返回：%2</translation></message>
<message><source>It is not known whether the cluster made the change; look before trying again. %1</source><translation>无法确定集群是否已执行该更改，请先确认再重试。%1</translation></message>
<message><source>Kerberos gives no access to %1: %2. Check 'service' under 'kerberos', and that your ticket has not expired.</source><translation>Kerberos 不允许访问 %1：%2。请检查“kerberos”下的“service”，并确认票据未过期。</translation></message>
<message><source>Master</source><translation>Master</translation></message>
<message><source>Namespace %1 already exists.</source><translation>命名空间 %1 已存在。</translation></message>
<message><source>No server holds the region of table %1 at key '%2'.</source><translation>表 %1 中行键“%2”所在的 Region 未分配到任何服务器。</translation></message>
<message><source>None of the %1 hosts can be used.%2</source><translation>%1 台主机均不可用。%2</translation></message>
<message><source>On a cluster, Phoenix builds and maintains the indexes.</source><translation>在集群上，索引由 Phoenix 构建和维护。</translation></message>
<message><source>Only an embedded store lets files be written straight into it.</source><translation>只有内嵌存储允许直接向其中写入文件。</translation></message>
<message><source>Parent znode</source><translation>父 znode</translation></message>
<message><source>Region %1 cannot split yet. After a split or merge, its files must be compacted and cleared away first.</source><translation>Region %1 暂时不能拆分。拆分或合并之后，须先对其文件完成 Compaction 和清理。</translation></message>
<message><source>Region server</source><translation>RegionServer</translation></message>
<message><source>Region servers</source><translation>RegionServer</translation></message>
<message><source>RegionLens cannot write to %1://. Stage the files in a folder that the servers can read, or by webhdfs://NAMENODE:9870/PATH.</source><translation>RegionLens 无法写入 %1://。请用服务器可读的文件夹或 webhdfs://NAMENODE:9870/PATH 中转文件。</translation></message>
<message><source>Regions %1 and %2 are not neighbours.</source><translation>Region %1 与 %2 不相邻。</translation></message>
<message><source>Registry</source><translation>Master Registry</translation></message>
<message><source>Resolve names</source><translation>解析主机名</translation></message>
<message><source>Stopped.</source><translation>已停止。</translation></message>
<message><source>Table %1 already exists.</source><translation>表 %1 已存在。</translation></message>
<message><source>Table %1 has no region %2.</source><translation>表 %1 没有 Region %2。</translation></message>
<message><source>Table %1 is already disabled.</source><translation>表 %1 已处于禁用状态。</translation></message>
<message><source>Table %1 is already enabled.</source><translation>表 %1 已处于启用状态。</translation></message>
<message><source>Table %1 is disabled.</source><translation>表 %1 已禁用。</translation></message>
<message><source>Table %1 is enabled. Disable it first.</source><translation>表 %1 处于启用状态，请先禁用。</translation></message>
<message><source>That is switched off, for the table or the cluster. HBase says: %1</source><translation>该功能已在表或集群上关闭。HBase 返回：%1</translation></message>
<message><source>The Kerberos KDC gave no ticket for %1 in time.</source><translation>Kerberos KDC 未能及时签发 %1 的票据。</translation></message>
<message><source>The cell is not a counter, which has eight bytes. HBase says: %1</source><translation>该单元格不是计数器（计数器为 8 字节）。HBase 返回：%1</translation></message>
<message><source>The connection to %1 broke.</source><translation>与 %1 的连接已中断。</translation></message>
<message><source>The connection to %1 broke: %2.</source><translation>与 %1 的连接已中断：%2。</translation></message>
<message><source>The folder %1 is left in %2, and can be deleted. %3</source><translation>%2 中遗留了文件夹 %1，可以删除。%3</translation></message>
<message><source>The key %1 lies outside region %2.</source><translation>行键 %1 不在 Region %2 的区间内。</translation></message>
<message><source>The master did not move region %1 to %2. Its log says why.</source><translation>Master 未将 Region %1 迁移到 %2，原因见其日志。</translation></message>
<message><source>The master no longer knows procedure %1.</source><translation>Master 中已查不到 Procedure %1。</translation></message>
<message><source>The name node %1 is on standby. Name the active one, or both with a comma between them.</source><translation>NameNode %1 处于 standby 状态。请指定 active 的那台，或同时指定两台并用逗号分隔。</translation></message>
<message><source>The name node %1 sends the upload to an address that is not %2.</source><translation>NameNode %1 将上传重定向到了非 %2 的地址。</translation></message>
<message><source>The region servers cannot read the files. They may lack their codec, or have the other layout of ZSTD. %1</source><translation>RegionServer 无法读取这些文件。可能缺少相应的压缩算法，或使用的是另一种 ZSTD 格式。%1</translation></message>
<message><source>The region servers cannot see the staging folder as %1. Choose one that they share with this computer, say how they spell it, or upload by WebHDFS. %2</source><translation>RegionServer 无法通过 %1 访问中转目录。请选择它们与本机共享的文件夹，或指明该文件夹在服务器上的路径，或通过 WebHDFS 上传。%2</translation></message>
<message><source>The region servers may not use the files in %1. Choose a staging folder that they may enter. %2</source><translation>RegionServer 无权使用 %1 中的文件。请选择一个它们有权访问的中转目录。%2</translation></message>
<message><source>The reply from %1 breaks HBase's protocol. Check the port.</source><translation>%1 的响应不符合 HBase 协议。请检查端口。</translation></message>
<message><source>The servers' folder %1 is left, and can be deleted. %2</source><translation>遗留了服务器端的文件夹 %1，可以删除。%2</translation></message>
<message><source>The table %1 has no column family %2.</source><translation>表 %1 没有列族 %2。</translation></message>
<message><source>The table has no column family %1.</source><translation>表中没有列族 %1。</translation></message>
<message><source>The table refuses writes, because its option READONLY is true.</source><translation>该表的 READONLY 选项为 true，拒绝写入。</translation></message>
<message><source>The write to row %1 has no columns.</source><translation>对行 %1 的写入不含任何列。</translation></message>
<message><source>The znode %1 is not in HBase's format.</source><translation>znode %1 不是 HBase 的格式。</translation></message>
<message><source>There is no Kerberos ticket: %1. Run kinit, or set 'keytab' under 'kerberos'.</source><translation>没有 Kerberos 票据：%1。请运行 kinit，或设置“kerberos”下的“keytab”。</translation></message>
<message><source>There is no live region server %1.</source><translation>不存在在线的 RegionServer %1。</translation></message>
<message><source>There is no namespace %1.</source><translation>命名空间 %1 不存在。</translation></message>
<message><source>There is no snapshot %1.</source><translation>快照 %1 不存在。</translation></message>
<message><source>There is no table %1.</source><translation>表 %1 不存在。</translation></message>
<message><source>There is too little data in table %1 to find a middle, or its regions have only just split.</source><translation>表 %1 的数据太少，找不到中点，或其 Region 刚刚拆分过。</translation></message>
<message><source>This version of HBase cannot do that: %1</source><translation>此版本的 HBase 不支持该操作：%1</translation></message>
<message><source>This write was not sent: an earlier one to its row may still be on its way.</source><translation>此次写入未发送：对同一行的上一次写入可能仍在途中。</translation></message>
<message><source>WebHDFS at %1 asks for Kerberos, which the profile does not set up.</source><translation>%1 上的 WebHDFS 要求 Kerberos，而连接配置中未设置。</translation></message>
<message><source>WebHDFS at %1 refuses our login (HTTP status %2).</source><translation>%1 上的 WebHDFS 拒绝登录（HTTP 状态码 %2）。</translation></message>
<message><source>Write the staging place as webhdfs://NAMENODE:9870/PATH. The user is that of the profile.</source><translation>中转位置应写作 webhdfs://NAMENODE:9870/PATH。用户取自连接配置。</translation></message>
<message><source>ZooKeeper</source><translation>ZooKeeper</translation></message>
<message><source>ZooKeeper knows of no HBase under %1, nor elsewhere at its top level. Set 'znode' to the cluster's zookeeper.znode.parent.</source><translation>ZooKeeper 的 %1 下及其他顶层节点下都没有 HBase。请将“znode”设为集群的 zookeeper.znode.parent。</translation></message>
<message><source>ZooKeeper knows of no running HBase under %1. Set 'znode' to one of: %2.</source><translation>ZooKeeper 的 %1 下没有运行中的 HBase。请将“znode”设为以下之一：%2。</translation></message>
<message><source>hbase:meta</source><translation>hbase:meta</translation></message>
</context>
</TS>
