<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 is an index, which follows its table %2. Change that table, or use DROP INDEX in SQL.</source><translation>%1 是索引，随其表 %2 而变。请修改该表，或在 SQL 中使用 DROP INDEX。</translation></message>
<message><source>%1 is damaged: %2.</source><translation>%1 已损坏：%2。</translation></message>
<message><source>%1 is down. Regions offline: %2, with %3 KB in their MemStores.</source><translation>%1 已宕机。%2 个 Region 下线，其 MemStore 中共有 %3 KB。</translation></message>
<message><source>%1 is missing or empty, though the store has data. Restore the whole folder from a backup.</source><translation>存储中有数据，但 %1 缺失或为空。请从备份恢复整个文件夹。</translation></message>
<message><source>%1 is older than %2, so the store was left untouched. Restore the whole folder from one backup.</source><translation>%1 比 %2 旧，因此未改动该存储。请从同一份备份恢复整个文件夹。</translation></message>
<message><source>%1 is the last live server. Start another first.</source><translation>%1 是最后一台在线的服务器。请先启动另一台。</translation></message>
<message><source>A Bloom filter would most likely have spared this search.</source><translation>如果有布隆过滤器，多半可省去这次查找。</translation></message>
<message><source>A bulk load into table %1 is running. Create the index after it.</source><translation>表 %1 正在进行 BulkLoad。请在其完成后创建索引。</translation></message>
<message><source>A merge needs the names of two different regions.</source><translation>合并需要两个不同 Region 的名称。</translation></message>
<message><source>A move needs the name of a region.</source><translation>迁移需要 Region 的名称。</translation></message>
<message><source>A region from %1 to %2 is too narrow for the local index %3, whose keys start with the region's.</source><translation>从 %1 到 %2 的 Region 对本地索引 %3 来说太窄：索引的行键以 Region 的起始键开头。</translation></message>
<message><source>A region of table %1 already starts at %2.</source><translation>表 %1 已有从 %2 开始的 Region。</translation></message>
<message><source>A table with indexes cannot have KEEP_DELETED_CELLS, as family %1 of %2 does: a compaction may bring such cells back, unknown to the indexes.</source><translation>带索引的表不能设置 KEEP_DELETED_CELLS，而 %2 的列族 %1 设置了它：Compaction 可能让这类单元格重新出现，而索引无从得知。</translation></message>
<message><source>An embedded store has no replication peers.</source><translation>内嵌存储没有集群复制的对端。</translation></message>
<message><source>An embedded store keeps no tags, such as a cell's own TTL or visibility. Cells that lost theirs: %1.</source><translation>内嵌存储不保留标签（如单元格自身的 TTL 或可见性）。丢失标签的单元格：%1 个。</translation></message>
<message><source>An embedded store needs a folder.</source><translation>内嵌存储需要一个文件夹。</translation></message>
<message><source>An embedded store splits by size alone, or not at all.</source><translation>内嵌存储只能按大小拆分，或不拆分。</translation></message>
<message><source>Another process is opening the store %1. Close it first.</source><translation>另一个进程正在打开存储 %1。请先关闭该进程。</translation></message>
<message><source>Appended a record of %1 bytes to %2.</source><translation>已向 %2 追加一条 %1 字节的记录。</translation></message>
<message><source>Block cache</source><translation>块缓存</translation></message>
<message><source>Blocks found: %1. Nothing was read from disk.</source><translation>命中 %1 个块，没有读盘。</translation></message>
<message><source>Blocks found: %1. Reads from disk: %2.</source><translation>命中 %1 个块，读盘 %2 次。</translation></message>
<message><source>Blocks from the cache: %1.</source><translation>来自缓存的块：%1 个。</translation></message>
<message><source>Catalogue</source><translation>元数据目录</translation></message>
<message><source>Cells added: %1.</source><translation>新增的单元格：%1 个。</translation></message>
<message><source>Cells of this row read: %1.</source><translation>读到此行的单元格：%1 个。</translation></message>
<message><source>Cells read and left out: %1. They are markers, deleted, expired or older versions, or were not asked for.</source><translation>读到但未返回的单元格：%1 个。它们是删除标记，已删除、已过期或较旧的版本，或不在请求范围内。</translation></message>
<message><source>Cells returned: %1.</source><translation>返回的单元格：%1 个。</translation></message>
<message><source>Column %1:%2 of row %3 is not a counter: it holds %4 bytes, not 8.</source><translation>行 %3 的列 %1:%2 不是计数器：应为 8 字节，实为 %4 字节。</translation></message>
<message><source>File %1 of %2</source><translation>%2 的文件 %1</translation></message>
<message><source>From here on the write outlives the process.</source><translation>从此刻起，即使进程退出，此次写入也不会丢失。</translation></message>
<message><source>It gave the write the sequence id %1.</source><translation>它为此次写入分配了序列号 %1。</translation></message>
<message><source>It holds all keys.</source><translation>它包含所有行键。</translation></message>
<message><source>It holds the keys before %1.</source><translation>它包含 %1 之前的行键。</translation></message>
<message><source>It holds the keys from %1 on.</source><translation>它包含从 %1 开始的行键。</translation></message>
<message><source>It holds the keys from %1 to before %2.</source><translation>它包含从 %1 到 %2（不含）的行键。</translation></message>
<message><source>Its %1 Bloom filter could not rule it out.</source><translation>其 %1 布隆过滤器未能排除它。</translation></message>
<message><source>Its log was read from the disk. Records replayed: %1, with %2 cells.</source><translation>已从磁盘读取其 WAL。回放了 %1 条记录，共 %2 个单元格。</translation></message>
<message><source>Log of %1</source><translation>%1 的 WAL</translation></message>
<message><source>MemStore of %1</source><translation>%1 的 MemStore</translation></message>
<message><source>MemStore of %1, being flushed</source><translation>%1 的 MemStore（正在刷写）</translation></message>
<message><source>No block was needed.</source><translation>无需读取任何块。</translation></message>
<message><source>No region of %1 holds the keys from '%2' on.</source><translation>%1 中没有 Region 包含从“%2”开始的行键。</translation></message>
<message><source>Only a cluster acts on this option.</source><translation>此选项仅在集群上生效。</translation></message>
<message><source>Readers now see the write.</source><translation>现在可以读到此次写入。</translation></message>
<message><source>Reads from disk: %1, of %2 bytes.</source><translation>读盘 %1 次，共 %2 字节。</translation></message>
<message><source>Region %1 on %2</source><translation>%2 上的 Region %1</translation></message>
<message><source>Regions %1 and %2 are not neighbours.</source><translation>Region %1 与 %2 不相邻。</translation></message>
<message><source>Regions reassigned to %1: %2.</source><translation>重新分配到 %1 的 Region：%2 个。</translation></message>
<message><source>Regions with writes that skipped the log: %1. A real crash loses those; here they were flushed first.</source><translation>有 %1 个 Region 含跳过 WAL 的写入。真实宕机会丢失这些写入，此处已先行刷写。</translation></message>
<message><source>Result</source><translation>结果</translation></message>
<message><source>Searched: it has nothing of this row.</source><translation>已查找：没有此行的数据。</translation></message>
<message><source>Skipped by its %1 Bloom filter.</source><translation>被其 %1 布隆过滤器跳过。</translation></message>
<message><source>Skipped by key range: its rows run from %1 to %2.</source><translation>按行键区间跳过：其中的行从 %1 到 %2。</translation></message>
<message><source>Skipped by the durability. A power cut before the next sync or flush loses it.</source><translation>按持久化级别跳过。若在下次同步或刷写前断电，此次写入会丢失。</translation></message>
<message><source>Skipped by time range: its newest timestamp is %1, and the get starts at %2.</source><translation>按时间范围跳过：其最新时间戳为 %1，而点查从 %2 开始。</translation></message>
<message><source>Skipped: it is empty.</source><translation>已跳过：内容为空。</translation></message>
<message><source>Skipped: the durability is SKIP_WAL, so a crash before the next flush loses this write.</source><translation>已跳过：持久化级别为 SKIP_WAL，若在下次刷写前宕机，此次写入会丢失。</translation></message>
<message><source>Store files</source><translation>StoreFile</translation></message>
<message><source>Sync</source><translation>同步到磁盘</translation></message>
<message><source>That file holds rows of %1 from '%2'.</source><translation>该文件保存着%1 中从“%2”开始的行。</translation></message>
<message><source>The MemStores were full, so writes waited for a flush.</source><translation>MemStore 已满，写入等待了一次刷写。</translation></message>
<message><source>The MemStores' share must be from %1% to %2%, not %3%.</source><translation>MemStore 的占比应在 %1% 到 %2% 之间，实为 %3%。</translation></message>
<message><source>The change may or may not have been saved. %1</source><translation>无法确定更改是否已保存。%1</translation></message>
<message><source>The disk of the store %1 has %2 MB free, and the store keeps %3 MB in reserve. Free some space, or drop a table, and try again.</source><translation>存储 %1 所在的磁盘仅剩 %2 MB，而存储需预留 %3 MB。请释放空间或删除一张表后重试。</translation></message>
<message><source>The family %1 holds local indexes, which follow the table's other cells.</source><translation>列族 %1 存放本地索引，其内容随表中其他单元格而变。</translation></message>
<message><source>The indexes of table %1 rest on its SQL definition. Drop them first.</source><translation>表 %1 的索引依赖其 SQL 定义。请先删除索引。</translation></message>
<message><source>The key %1 lies outside region %2.</source><translation>行键 %1 不在 Region %2 的区间内。</translation></message>
<message><source>The key lies in region %1 of %2 of the table %3.</source><translation>该行键位于表 %3 的第 %1 个 Region（共 %2 个）。</translation></message>
<message><source>The log of %1 in %2 lacks writes, so the crash was called off. Flush its tables.</source><translation>%1 在 %2 中的 WAL 缺少部分写入，已取消宕机演练。请先刷写其上的表。</translation></message>
<message><source>The memory budget must be from %1 MB to %2 MB, not %3 MB.</source><translation>内存预算应在 %1 MB 到 %2 MB 之间，实为 %3 MB。</translation></message>
<message><source>The namespace %1 already exists.</source><translation>命名空间 %1 已存在。</translation></message>
<message><source>The namespace %1 is reserved and cannot be dropped.</source><translation>%1 是保留的命名空间，不能删除。</translation></message>
<message><source>The namespace %1 still has tables, such as %2. Drop them first.</source><translation>命名空间 %1 中还有表，如 %2。请先删除这些表。</translation></message>
<message><source>The namespace hbase is for system tables. Choose another.</source><translation>命名空间 hbase 供系统表使用，请另选一个。</translation></message>
<message><source>The region %1 has closed.</source><translation>Region %1 已关闭。</translation></message>
<message><source>The region of row %1 has closed.</source><translation>行 %1 所在的 Region 已关闭。</translation></message>
<message><source>The regions of %1 do not meet at %2.</source><translation>%1 的 Region 在 %2 处不衔接。</translation></message>
<message><source>The row %1 would have a key of %2 bytes in the index %3; the limit is %4.</source><translation>行 %1 在索引 %3 中的行键将长达 %2 字节，上限为 %4。</translation></message>
<message><source>The server %1 is dead already.</source><translation>服务器 %1 已经宕机。</translation></message>
<message><source>The server %1 is running already.</source><translation>服务器 %1 已在运行。</translation></message>
<message><source>The snapshot %1 already exists.</source><translation>快照 %1 已存在。</translation></message>
<message><source>The store %1 is in use by %2. Close that program first.</source><translation>存储 %1 正被 %2 使用。请先关闭该程序。</translation></message>
<message><source>The store takes no more changes, because writing %1 failed. Check the disk, then open the store again.</source><translation>写入 %1 失败，存储不再接受更改。请检查磁盘，然后重新打开存储。</translation></message>
<message><source>The table %1 already exists.</source><translation>表 %1 已存在。</translation></message>
<message><source>The table %1 already has an index %2.</source><translation>表 %1 已有索引 %2。</translation></message>
<message><source>The table %1 does not merge: its MERGE_ENABLED is false.</source><translation>表 %1 不能合并 Region：其 MERGE_ENABLED 为 false。</translation></message>
<message><source>The table %1 does not split: its SPLIT_ENABLED is false.</source><translation>表 %1 不能拆分：其 SPLIT_ENABLED 为 false。</translation></message>
<message><source>The table %1 has been replaced meanwhile.</source><translation>表 %1 在此期间已被替换。</translation></message>
<message><source>The table %1 has no index %2.</source><translation>表 %1 没有索引 %2。</translation></message>
<message><source>The table %1 has no region %2.</source><translation>表 %1 没有 Region %2。</translation></message>
<message><source>The table %1 is already disabled.</source><translation>表 %1 已处于禁用状态。</translation></message>
<message><source>The table %1 is already enabled.</source><translation>表 %1 已处于启用状态。</translation></message>
<message><source>The table %1 is disabled. Enable it first.</source><translation>表 %1 已禁用，请先启用。</translation></message>
<message><source>The table %1 is enabled. Disable it first.</source><translation>表 %1 处于启用状态，请先禁用。</translation></message>
<message><source>The table %1 is read-only. Alter its READONLY setting to write to it.</source><translation>表 %1 为只读。如需写入，请修改其 READONLY 设置。</translation></message>
<message><source>The table %1 was changed, but its index %2 could not follow, and is not used until ALTER INDEX rebuilds it. %3</source><translation>表 %1 已更改，但其索引 %2 未能同步，在用 ALTER INDEX 重建之前不会被使用。%3</translation></message>
<message><source>The table %1 was not made by CREATE TABLE.</source><translation>表 %1 不是用 CREATE TABLE 创建的。</translation></message>
<message><source>There is no live region server %1.</source><translation>不存在在线的 RegionServer %1。</translation></message>
<message><source>There is no namespace %1.</source><translation>命名空间 %1 不存在。</translation></message>
<message><source>There is no other live region server to move region %1 to.</source><translation>没有其他在线的 RegionServer 可以接收 Region %1。</translation></message>
<message><source>There is no region server %1.</source><translation>RegionServer %1 不存在。</translation></message>
<message><source>There is no snapshot %1.</source><translation>快照 %1 不存在。</translation></message>
<message><source>There is no store in %1.</source><translation>%1 中没有存储。</translation></message>
<message><source>There is no table %1.</source><translation>表 %1 不存在。</translation></message>
<message><source>There is too little data in table %1 to find a middle. Give the key to split at.</source><translation>表 %1 的数据太少，找不到中点。请指定拆分点。</translation></message>
<message><source>Untouched. The region's MemStores hold %1 KB, and are flushed to new files at %2 MB.</source><translation>未改动。该 Region 的 MemStore 现有 %1 KB，达到 %2 MB 时刷写为新文件。</translation></message>
<message><source>Waited %1 µs for the disk. The write outlives a power cut.</source><translation>等待磁盘 %1 µs。即使断电，此次写入也不会丢失。</translation></message>
<message><source>snapshot %1</source><translation>快照 %1</translation></message>
<message><source>table %1</source><translation>表 %1</translation></message>
</context>
</TS>
