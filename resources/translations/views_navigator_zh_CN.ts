<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>rl::AdminActions</name>
<message><source>&amp;Compact</source><translation>执行 Compaction(&amp;C)</translation></message>
<message><source>&amp;Enable</source><translation>启用(&amp;E)</translation></message>
<message><source>&amp;Major compact…</source><translation>执行 Major Compaction(&amp;M)…</translation></message>
<message><source>&amp;Snapshots…</source><translation>快照(&amp;S)…</translation></message>
<message><source>&amp;Split…</source><translation>拆分(&amp;S)…</translation></message>
<message><source>&amp;Truncate…</source><translation>清空(&amp;T)…</translation></message>
<message><source>&amp;Unlock for changes…</source><translation>解锁以进行更改(&amp;U)…</translation></message>
<message><source>A namespace groups tables on %1.</source><translation>命名空间用于对 %1 中的表分组。</translation></message>
<message><source>Compacted %1</source><translation>%1 的 Compaction 已完成</translation></message>
<message><source>Cop&amp;y name</source><translation>复制名称(&amp;Y)</translation></message>
<message><source>Create</source><translation>创建</translation></message>
<message><source>D&amp;rop…</source><translation>删除(&amp;R)…</translation></message>
<message><source>Disa&amp;ble…</source><translation>禁用(&amp;B)…</translation></message>
<message><source>Disable</source><translation>禁用</translation></message>
<message><source>Disable table</source><translation>禁用表</translation></message>
<message><source>Disabled %1</source><translation>已禁用 %1</translation></message>
<message><source>Drop</source><translation>删除</translation></message>
<message><source>Drop namespace</source><translation>删除命名空间</translation></message>
<message><source>Drop namespace…</source><translation>删除命名空间…</translation></message>
<message><source>Drop table</source><translation>删除表</translation></message>
<message><source>Dropped %1</source><translation>已删除 %1</translation></message>
<message><source>Dropped the namespace %1</source><translation>已删除命名空间 %1</translation></message>
<message><source>Enabled %1</source><translation>已启用 %1</translation></message>
<message><source>Every read and write fails until the table is enabled again. Its data stays.</source><translation>重新启用之前，对该表的所有读写都会失败。数据会保留。</translation></message>
<message><source>Every row is deleted. The families and the splits stay.</source><translation>将删除所有行。列族和分区点会保留。</translation></message>
<message><source>F&amp;lush</source><translation>刷写(&amp;L)</translation></message>
<message><source>Flushed %1</source><translation>已刷写 %1</translation></message>
<message><source>Lock a&amp;gain</source><translation>重新锁定(&amp;G)</translation></message>
<message><source>Name</source><translation>名称</translation></message>
<message><source>New &amp;namespace…</source><translation>新建命名空间(&amp;N)…</translation></message>
<message><source>New namespace</source><translation>新建命名空间</translation></message>
<message><source>Requested a compaction of %1</source><translation>已请求对 %1 执行 Compaction</translation></message>
<message><source>Split</source><translation>拆分</translation></message>
<message><source>Split key</source><translation>拆分点</translation></message>
<message><source>Split table</source><translation>拆分表</translation></message>
<message><source>Splits the region of %1 on %2 that holds the key. With no key, each region that is large enough splits in its middle.</source><translation>拆分 %2 中表 %1 里包含该行键的 Region。不填行键时，每个足够大的 Region 都从中点拆分。</translation></message>
<message><source>Text, or \xNN for a byte</source><translation>文本，或用 \xNN 表示字节</translation></message>
<message><source>The namespace and its settings are deleted. It must hold no tables.</source><translation>将删除该命名空间及其设置。其中不能有任何表。</translation></message>
<message><source>The table and every row in it are deleted.</source><translation>将删除该表及其所有行。</translation></message>
<message><source>Truncate</source><translation>清空</translation></message>
<message><source>Truncate table</source><translation>清空表</translation></message>
<message><source>Truncated %1</source><translation>已清空 %1</translation></message>
</context><context><name>rl::CheckPanel</name>
<message><source>%1 failed: %2</source><translation>%1：失败，%2</translation></message>
<message><source>%1 passed: %2</source><translation>%1：通过，%2</translation></message>
<message><source>Change “%1”</source><translation>修改“%1”</translation></message>
<message><source>Connected. Every step passed.</source><translation>连接成功，所有步骤均已通过。</translation></message>
<message><source>Not tested yet</source><translation>尚未测试</translation></message>
<message><source>Steps of the test</source><translation>测试步骤</translation></message>
<message><source>Stopped.</source><translation>已停止。</translation></message>
<message><source>Testing</source><translation>正在测试</translation></message>
<message><source>Testing, for at most %1…</source><translation>正在测试，最长 %1…</translation></message>
<message><source>The settings have changed. Test again.</source><translation>设置已更改，请重新测试。</translation></message>
<message><source>The step “%1” failed.</source><translation>步骤“%1”失败。</translation></message>
<message><source>The test follows each step from the host's name to every region server, and shows which one fails. It changes nothing.</source><translation>测试从解析主机名起，逐步检查到每台 RegionServer，指出哪一步失败，不做任何更改。</translation></message>
</context><context><name>rl::ClusterForm</name>
<message><source>15 seconds</source><translation>15 秒</translation></message>
<message><source>Authentication</source><translation>仅认证</translation></message>
<message><source>Authority</source><translation>CA 证书</translation></message>
<message><source>Choose: %1</source><translation>选择：%1</translation></message>
<message><source>Cluster</source><translation>集群</translation></message>
<message><source>Connect with TLS</source><translation>使用 TLS 连接</translation></message>
<message><source>Find it through</source><translation>发现方式</translation></message>
<message><source>For names that the cluster advertises and this computer cannot reach, one a line. Either side may have a port.</source><translation>用于集群对外公布、但本机无法访问的主机名，每行一条。等号两边都可带端口。</translation></message>
<message><source>Found by itself; usually /hbase</source><translation>自动查找，通常为 /hbase</translation></message>
<message><source>Host map</source><translation>主机映射</translation></message>
<message><source>Hosts</source><translation>主机</translation></message>
<message><source>In the certificate's file</source><translation>包含在证书文件中</translation></message>
<message><source>Integrity: signed</source><translation>完整性：签名</translation></message>
<message><source>Kerberos</source><translation>Kerberos</translation></message>
<message><source>Least protection</source><translation>最低保护级别</translation></message>
<message><source>Log in with Kerberos</source><translation>使用 Kerberos 登录</translation></message>
<message><source>Master's principal</source><translation>Master 主体</translation></message>
<message><source>Network</source><translation>网络</translation></message>
<message><source>None</source><translation>无</translation></message>
<message><source>None: use the ticket from kinit</source><translation>无：使用 kinit 获取的票据</translation></message>
<message><source>PEM files. The profile keeps only their paths. TLS covers HBase's servers, not ZooKeeper.</source><translation>均为 PEM 文件，连接配置只保存其路径。TLS 仅用于 HBase 服务器，不用于 ZooKeeper。</translation></message>
<message><source>Parent znode</source><translation>父 znode</translation></message>
<message><source>Privacy: encrypted</source><translation>私密性：加密</translation></message>
<message><source>SOCKS5 proxy</source><translation>SOCKS5 代理</translation></message>
<message><source>Service principal</source><translation>服务主体</translation></message>
<message><source>Settings</source><translation>设置</translation></message>
<message><source>TLS</source><translation>TLS</translation></message>
<message><source>That of the ticket or keytab</source><translation>取自票据或 keytab</translation></message>
<message><source>The masters' registry (HBase 2.3 or later)</source><translation>Master Registry（HBase 2.3 及以上）</translation></message>
<message><source>The same</source><translation>同上</translation></message>
<message><source>The system's list</source><translation>系统信任列表</translation></message>
<message><source>The timeout holds for each request, retries included.</source><translation>超时针对每个请求，包含重试时间。</translation></message>
<message><source>Timeout</source><translation>超时</translation></message>
<message><source>Type localhost:1080 after running ssh -D 1080 to a host beside the cluster. The proxy resolves all names.</source><translation>对集群所在网络的主机执行 ssh -D 1080 后，在此输入 localhost:1080。所有主机名都由代理解析。</translation></message>
<message><source>User</source><translation>用户</translation></message>
<message><source>Your certificate</source><translation>客户端证书</translation></message>
<message><source>Your keytab</source><translation>keytab 文件</translation></message>
<message><source>Your login name</source><translation>当前登录名</translation></message>
<message><source>Your principal</source><translation>用户主体</translation></message>
<message><source>Your private key</source><translation>客户端私钥</translation></message>
<message><source>ZooKeeper</source><translation>ZooKeeper</translation></message>
<message><source>rs1.internal = 10.0.0.7</source><translation>rs1.internal = 10.0.0.7</translation></message>
</context><context><name>rl::Navigator</name>
<message><source>Connections and tables</source><translation>连接和表</translation></message>
<message><source>Find a table</source><translation>查找表</translation></message>
<message><source>Find a table   Ctrl+P</source><translation>查找表   Ctrl+P</translation></message>
<message><source>No table of an open connection matches.</source><translation>已打开的连接中没有匹配的表。</translation></message>
</context><context><name>rl::NavigatorModel</name>
<message><source>%1&#10;You may not see its families and settings.</source><translation>%1&#10;无权查看其列族和设置。</translation></message>
<message><source>A global index. Open it for its rows, regions and heatmap.</source><translation>全局索引。打开可查看它的行、Region 和热力图。</translation></message>
<message><source>A local index. It lies in its table's regions, so it opens the table's heatmap.</source><translation>本地索引。它存放在主表的 Region 中，因此打开的是主表的热力图。</translation></message>
<message><source>Cluster</source><translation>集群</translation></message>
<message><source>Default: %1</source><translation>默认值：%1</translation></message>
<message><source>In the cell %1</source><translation>存放在单元格 %1</translation></message>
<message><source>Part %1 of the row key</source><translation>行键的第 %1 部分</translation></message>
<message><source>Queries do not use it until ALTER INDEX rebuilds it.</source><translation>用 ALTER INDEX 重建之前，查询不会使用它。</translation></message>
<message><source>Queries do not use it until it is built.</source><translation>构建完成之前，查询不会使用它。</translation></message>
<message><source>The hottest servers and regions of all tables</source><translation>所有表中最热的服务器和 Region</translation></message>
<message><source>The key starts with a salt byte, for %1 buckets</source><translation>行键以一个盐值字节开头，共 %1 个桶</translation></message>
<message><source>building</source><translation>构建中</translation></message>
<message><source>disabled</source><translation>已禁用</translation></message>
<message><source>failed</source><translation>失败</translation></message>
<message><source>in use</source><translation>被占用</translation></message>
<message><source>index</source><translation>索引</translation></message>
<message><source>limited</source><translation>受限</translation></message>
<message><source>local</source><translation>本地</translation></message>
<message><source>no answer</source><translation>无响应</translation></message>
<message><source>opening…</source><translation>正在打开…</translation></message>
<message><source>read-only</source><translation>只读</translation></message>
<message><source>unlocked</source><translation>已解锁</translation></message>
<message><source>untyped</source><translation>无类型</translation></message>
<message><source>● hot</source><translation>● 热点</translation></message>
<message><source>● hot index</source><translation>● 索引热点</translation></message>
</context><context><name>rl::ProfileDialog</name>
<message><source>%1, which this release cannot open. Its settings stay in the file.</source><translation>%1，当前版本无法打开。其设置仍保留在文件中。</translation></message>
<message><source>&amp;Fill from hbase-site.xml…</source><translation>从 hbase-site.xml 填入(&amp;F)…</translation></message>
<message><source>&amp;Read-only, until you unlock it for a while</source><translation>只读，需要时可临时解锁(&amp;R)</translation></message>
<message><source>&amp;Test connection</source><translation>测试连接(&amp;T)</translation></message>
<message><source>Blue</source><translation>蓝色</translation></message>
<message><source>Browse…</source><translation>浏览…</translation></message>
<message><source>Colour</source><translation>颜色</translation></message>
<message><source>Edit connection</source><translation>编辑连接</translation></message>
<message><source>Embedded store</source><translation>内嵌存储</translation></message>
<message><source>Filled in from %1.</source><translation>已根据 %1 填入。</translation></message>
<message><source>Folder</source><translation>文件夹</translation></message>
<message><source>Folder of the store</source><translation>存储所在的文件夹</translation></message>
<message><source>Green</source><translation>绿色</translation></message>
<message><source>HBase cluster</source><translation>HBase 集群</translation></message>
<message><source>Kept in %1, which you can also edit by hand.</source><translation>保存在 %1，也可手动编辑该文件。</translation></message>
<message><source>Kind</source><translation>类型</translation></message>
<message><source>Name</source><translation>名称</translation></message>
<message><source>New connection</source><translation>新建连接</translation></message>
<message><source>No colour</source><translation>无颜色</translation></message>
<message><source>Orange</source><translation>橙色</translation></message>
<message><source>Red</source><translation>红色</translation></message>
<message><source>Save</source><translation>保存</translation></message>
<message><source>Stop the &amp;test</source><translation>停止测试(&amp;T)</translation></message>
<message><source>The cluster's hbase-site.xml</source><translation>集群的 hbase-site.xml</translation></message>
<message><source>The embedded engine keeps its store there, and makes it if it is absent.</source><translation>内嵌引擎的数据存放在此处，文件夹不存在时会自动创建。</translation></message>
<message><source>Violet</source><translation>紫色</translation></message>
<message><source>XML files (*.xml);;All files (*)</source><translation>XML 文件 (*.xml);;所有文件 (*)</translation></message>
</context><context><name>rl::SnapshotsDialog</name>
<message><source>%1 (dropped)</source><translation>%1（已删除）</translation></message>
<message><source>%1 can then no longer be restored to %2. Tables cloned from the snapshot stay.</source><translation>删除后，%1 将无法再恢复到 %2。从该快照克隆出的表不受影响。</translation></message>
<message><source>%1 has no snapshots</source><translation>%1 没有快照</translation></message>
<message><source>%1 is as it was on %2.</source><translation>%1 已恢复到 %2 的状态。</translation></message>
<message><source>&amp;Clone…</source><translation>克隆(&amp;C)…</translation></message>
<message><source>&amp;Delete…</source><translation>删除(&amp;D)…</translation></message>
<message><source>&amp;Restore…</source><translation>恢复(&amp;R)…</translation></message>
<message><source>&amp;Take a snapshot…</source><translation>创建快照(&amp;T)…</translation></message>
<message><source>A snapshot keeps a table as it was, without copying its files. It outlives the table.</source><translation>快照保留表在某一时刻的状态，无需复制文件。删除表后快照仍然存在。</translation></message>
<message><source>All tables</source><translation>所有表</translation></message>
<message><source>Clone</source><translation>克隆</translation></message>
<message><source>Clone a snapshot</source><translation>克隆快照</translation></message>
<message><source>Close</source><translation>关闭</translation></message>
<message><source>Delete</source><translation>删除</translation></message>
<message><source>Delete a snapshot</source><translation>删除快照</translation></message>
<message><source>Makes a new table on %1 from %2.</source><translation>根据快照 %2 在 %1 中创建一张新表。</translation></message>
<message><source>Name</source><translation>名称</translation></message>
<message><source>New table</source><translation>新表名</translation></message>
<message><source>Of %1 on %2. The table is flushed, and goes on serving.</source><translation>为 %2 中的表 %1 创建快照。表会先刷写，期间照常提供服务。</translation></message>
<message><source>Reading the snapshots…</source><translation>正在读取快照…</translation></message>
<message><source>Restore</source><translation>恢复</translation></message>
<message><source>Restore a snapshot</source><translation>恢复快照</translation></message>
<message><source>Restoring… It goes on if you close this.</source><translation>正在恢复…关闭此窗口不会中断恢复。</translation></message>
<message><source>Show</source><translation>显示范围</translation></message>
<message><source>Snapshot</source><translation>快照</translation></message>
<message><source>Snapshots</source><translation>快照</translation></message>
<message><source>Table</source><translation>表</translation></message>
<message><source>Take</source><translation>创建</translation></message>
<message><source>Take a snapshot</source><translation>创建快照</translation></message>
<message><source>Take one before a change that you may want to undo.</source><translation>在可能需要回退的更改之前，先创建一个快照。</translation></message>
<message><source>Taken</source><translation>创建时间</translation></message>
<message><source>The new table is in the navigator.</source><translation>新表已显示在导航栏中。</translation></message>
<message><source>The snapshot was deleted.</source><translation>快照已删除。</translation></message>
<message><source>The snapshot was taken.</source><translation>快照已创建。</translation></message>
<message><source>The snapshots were not read</source><translation>未能读取快照</translation></message>
<message><source>The table goes back to %1: every row and setting written since is lost. Reads and writes fail meanwhile.</source><translation>表将回退到 %1：此后写入的所有行和设置都会丢失。恢复期间读写会失败。</translation></message>
<message><source>There are no snapshots</source><translation>暂无快照</translation></message>
<message><source>To take one, choose a table in the navigator, and then Snapshots.</source><translation>如需创建，请在导航栏中选择一张表，再选择“快照”。</translation></message>
<message><source>Try again</source><translation>重试</translation></message>
</context>
</TS>
