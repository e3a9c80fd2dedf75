<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>The table %1 exists already. Choose another name.</source><translation>表 %1 已存在。请换一个表名。</translation></message>
</context><context><name>rl::CreateTableDialog</name>
<message><source># Name the table to see its command for HBase's shell.</source><translation># 填写表名后，这里会显示 HBase Shell 命令。</translation></message>
<message><source># The command appears once nothing above is wrong.</source><translation># 修正上方的错误后，这里会显示命令。</translation></message>
<message><source>%1 is read-only. You can design the table and copy its command.</source><translation>%1 为只读。仍可设计表并复制建表命令。</translation></message>
<message><source>Cancel</source><translation>取消</translation></message>
<message><source>Column families</source><translation>列族</translation></message>
<message><source>Create table</source><translation>创建表</translation></message>
<message><source>Creating the table</source><translation>正在创建表</translation></message>
<message><source>Give the table a name.</source><translation>请填写表名。</translation></message>
<message><source>Go on in the background</source><translation>转到后台继续</translation></message>
<message><source>Namespace</source><translation>命名空间</translation></message>
<message><source>Namespace and name</source><translation>命名空间和表名</translation></message>
<message><source>On %1</source><translation>位于 %1</translation></message>
<message><source>Shell command</source><translation>Shell 命令</translation></message>
<message><source>Stop</source><translation>停止</translation></message>
<message><source>Table name</source><translation>表名</translation></message>
<message><source>The namespace %1 is new, and will be created too.</source><translation>命名空间 %1 尚不存在，将一并创建。</translation></message>
<message><source>The namespace. Type a new name to create one.</source><translation>命名空间。输入新名称即可创建。</translation></message>
</context><context><name>rl::EngineView</name>
<message><source>%1 not synced</source><translation>%1 未同步</translation></message>
<message><source>%1 … %2</source><translation>%1 … %2</translation></message>
<message><source>(end)</source><translation>（终点）</translation></message>
<message><source>(start)</source><translation>（起点）</translation></message>
<message><source>All of its writes are in files.</source><translation>所有写入都已落入文件。</translation></message>
<message><source>Bloom %1</source><translation>布隆过滤器 %1</translation></message>
<message><source>Cells</source><translation>单元格</translation></message>
<message><source>Explain a get</source><translation>分析 Get</translation></message>
<message><source>Explain a put</source><translation>分析 Put</translation></message>
<message><source>Files: %1</source><translation>%1 个文件</translation></message>
<message><source>Log</source><translation>WAL</translation></message>
<message><source>Log of %1</source><translation>%1 的 WAL</translation></message>
<message><source>MemStore</source><translation>MemStore</translation></message>
<message><source>Newest cell: %1</source><translation>最新的单元格：%1</translation></message>
<message><source>Next region</source><translation>下一个 Region</translation></message>
<message><source>Notes</source><translation>备注</translation></message>
<message><source>Only an embedded store can be looked into</source><translation>只有内嵌存储才能查看内部结构</translation></message>
<message><source>Part</source><translation>组成部分</translation></message>
<message><source>Previous region</source><translation>上一个 Region</translation></message>
<message><source>Region</source><translation>Region</translation></message>
<message><source>Region %1 is offline.</source><translation>Region %1 已下线。</translation></message>
<message><source>Region %1 on %2.</source><translation>Region %1，位于 %2。</translation></message>
<message><source>Row key</source><translation>行键</translation></message>
<message><source>Size</source><translation>大小</translation></message>
<message><source>Store %1</source><translation>Store %1</translation></message>
<message><source>Stores, files and log</source><translation>Store、文件和 WAL</translation></message>
<message><source>The Regions page has what it does report.</source><translation>集群上报的信息见“Region”页。</translation></message>
<message><source>The region's keys</source><translation>Region 的行键区间</translation></message>
<message><source>What to show</source><translation>显示内容</translation></message>
<message><source>Writes after sequence id %1, up to %2, are not yet in files.</source><translation>序列号 %1 之后至 %2 的写入尚未落入文件。</translation></message>
<message><source>being flushed</source><translation>正在刷写</translation></message>
<message><source>empty</source><translation>空</translation></message>
<message><source>empty: every write is in a file</source><translation>空：所有写入都已落入文件</translation></message>
<message><source>in memory until the next flush</source><translation>下次刷写前保存在内存中</translation></message>
<message><source>major-compacted</source><translation>经过 Major Compaction</translation></message>
<message><source>only other regions' writes</source><translation>只含其他 Region 的写入</translation></message>
<message><source>shared by the server's regions</source><translation>由该服务器的各 Region 共用</translation></message>
<message><source>shared since a split</source><translation>拆分后共用</translation></message>
<message><source>synced</source><translation>已同步</translation></message>
<message><source>this region's writes up to id %1</source><translation>含此 Region 序列号 %1 及之前的写入</translation></message>
</context><context><name>rl::ExplainPanel</name>
<message><source>%1 µs</source><translation>%1 微秒</translation></message>
<message><source>All columns, or family:qualifier</source><translation>所有列，或 列族:列限定符</translation></message>
<message><source>Any time</source><translation>不限时间</translation></message>
<message><source>Column</source><translation>列</translation></message>
<message><source>Follow a read through the engine</source><translation>跟踪一次读取在引擎中的过程</translation></message>
<message><source>Follow a write through the engine</source><translation>跟踪一次写入在引擎中的过程</translation></message>
<message><source>Get and explain</source><translation>读取并分析</translation></message>
<message><source>It took %1.</source><translation>用时 %1。</translation></message>
<message><source>Last day</source><translation>最近 1 天</translation></message>
<message><source>Last hour</source><translation>最近 1 小时</translation></message>
<message><source>Last minute</source><translation>最近 1 分钟</translation></message>
<message><source>Steps</source><translation>步骤</translation></message>
<message><source>Time range</source><translation>时间范围</translation></message>
<message><source>Type a row key above. You will see each MemStore and file that is read or skipped, and why.</source><translation>在上方输入行键，即可看到每个 MemStore 和文件是被读取还是被跳过，以及原因。</translation></message>
<message><source>Type a row key, a column and a value. The put is real: it is written to the table.</source><translation>请输入行键、列和值。这是一次真实的 Put，会写入表中。</translation></message>
<message><source>Type the column as family:qualifier.</source><translation>请按“列族:列限定符”的格式输入列。</translation></message>
<message><source>Type the row key first.</source><translation>请先输入行键。</translation></message>
<message><source>Value</source><translation>值</translation></message>
<message><source>Write and explain</source><translation>写入并分析</translation></message>
<message><source>Writing to %1</source><translation>正在写入 %1</translation></message>
<message><source>family:qualifier</source><translation>列族:列限定符</translation></message>
</context><context><name>rl::MemoryPanel</name>
<message><source> MB</source><translation> MB</translation></message>
<message><source>%</source><translation>%</translation></message>
<message><source>%1 for MemStores and %2 for the cache. More for the first means fewer flushes; for the second, fewer reads from disk.</source><translation>MemStore %1，缓存 %2。前者越大，刷写越少；后者越大，读盘越少。</translation></message>
<message><source>%1 of %2</source><translation>%1 / %2</translation></message>
<message><source>Apply</source><translation>应用</translation></message>
<message><source>Block cache</source><translation>块缓存</translation></message>
<message><source>Blocks evicted</source><translation>已淘汰的块</translation></message>
<message><source>Budget</source><translation>预算</translation></message>
<message><source>Changing the memory budget</source><translation>正在修改内存预算</translation></message>
<message><source>For MemStores</source><translation>MemStore 占比</translation></message>
<message><source>Hit rate, just now</source><translation>近期命中率</translation></message>
<message><source>Hit rate, since opening</source><translation>累计命中率</translation></message>
<message><source>IN_MEMORY families</source><translation>IN_MEMORY 列族</translation></message>
<message><source>In all</source><translation>总量</translation></message>
<message><source>MemStores</source><translation>MemStore</translation></message>
<message><source>Memory budget</source><translation>内存预算</translation></message>
<message><source>Memory of the store</source><translation>内存使用</translation></message>
<message><source>The MemStores' share</source><translation>MemStore 占比</translation></message>
<message><source>Writes that waited</source><translation>被阻塞的写入</translation></message>
<message><source>no reads</source><translation>无读取</translation></message>
</context><context><name>rl::RegionsView</name>
<message><source>%1 regions</source><translation>%1 个 Region</translation></message>
<message><source>%1 · %2 on disk · %3 in MemStores</source><translation>%1 · 磁盘占用 %2 · MemStore %3</translation></message>
<message><source>%1 · not served</source><translation>%1 · 未上线</translation></message>
<message><source>1 region</source><translation>1 个 Region</translation></message>
<message><source>No region matches.</source><translation>没有匹配的 Region。</translation></message>
<message><source>Reading the regions…</source><translation>正在读取 Region…</translation></message>
</context>
</TS>
