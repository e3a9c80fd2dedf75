<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>A name of one letter would save %1% of its cells' bytes in the log, the MemStores and on the network. Its files already store it once a block. A family cannot be renamed, so keep this for the next table.</source><translation>改用单个字母的名称，其单元格在 WAL、MemStore 和网络中可节省 %1% 的字节。其文件中每个块已只存一次该名称。列族不能重命名，请在下次建表时留意。</translation></message>
<message><source>A write sets about %1 of them at a time, so they may not be read together either. A read of a few still fetches the blocks of all. Move those that are seldom read to a second family.</source><translation>一次写入大约只涉及其中 %1 列，因此它们可能也不会被一起读取。即使只读几列，也要读出所有列的块。请将很少读取的列移到另一个列族。</translation></message>
<message><source>Archive</source><translation>归档</translation></message>
<message><source>Each has a MemStore and files of its own in every region, so more than three bring small flushes and many compactions. Join those that are read together.</source><translation>每个列族在每个 Region 中都有自己的 MemStore 和文件，超过三个会导致频繁的小刷写和大量 Compaction。请将一起读取的列族合为一个。</translation></message>
<message><source>Family %1 has %2 columns</source><translation>列族 %1 有 %2 列</translation></message>
<message><source>Family %1 is %2 times the size of %3</source><translation>列族 %1 的大小是 %3 的 %2 倍</translation></message>
<message><source>Family %1 is cached but never read</source><translation>列族 %1 开启了缓存，却从未被读取</translation></message>
<message><source>Gets of single rows: small blocks with an index of rows, and a Bloom filter.</source><translation>读取单行：使用带行索引的小块和布隆过滤器。</translation></message>
<message><source>HBase's defaults</source><translation>HBase 默认值</translation></message>
<message><source>It is stored with every cell: a name of one letter would save %1% of their bytes. A family cannot be renamed, but FAST_DIFF stores the name once a block.</source><translation>每个单元格都要存一份该名称：改用单个字母可节省 %1% 的字节。列族不能重命名，但 FAST_DIFF 可让每个块只存一次名称。</translation></message>
<message><source>No compression or encoding, blocks of 64 KB and a Bloom filter of rows.</source><translation>不压缩、不编码，块大小 64 KB，使用行级布隆过滤器。</translation></message>
<message><source>No region of %1 is being served. Enable the table to sample it.</source><translation>%1 没有在线的 Region。请先启用该表再采样。</translation></message>
<message><source>Nothing was changed, because the cluster cannot use %1. Choose another codec. %2</source><translation>集群无法使用 %1，因此未做任何更改。请选择其他压缩算法。%2</translation></message>
<message><source>Point look-ups</source><translation>点查</translation></message>
<message><source>Regions split by the large one, so %1 lies in many small files and a scan of it visits every region. Give it a table of its own or, if both are read together, make them one family.</source><translation>Region 按大的列族拆分，因此 %1 分散在许多小文件中，扫描它要访问每个 Region。请为它单独建表；如果两者总是一起读取，可合为一个列族。</translation></message>
<message><source>Scans of neighbouring keys: large blocks, shortened keys and no Bloom filter.</source><translation>扫描相邻的行键：使用大块和行键编码，不用布隆过滤器。</translation></message>
<message><source>Seldom read: the smallest files, kept out of the block cache.</source><translation>很少读取：文件最小，不进入块缓存。</translation></message>
<message><source>The name %1 is long</source><translation>名称 %1 过长</translation></message>
<message><source>The table had no read in the %1 hours recorded. With its cache off, a rare scan cannot push out the blocks of tables that are in use.</source><translation>在已记录的 %1 小时内，该表没有任何读取。关闭其缓存后，偶尔的扫描就不会挤掉常用表的块。</translation></message>
<message><source>The table had no read in the %1 minutes recorded. With its cache off, a rare scan cannot push out the blocks of tables that are in use.</source><translation>在已记录的 %1 分钟内，该表没有任何读取。关闭其缓存后，偶尔的扫描就不会挤掉常用表的块。</translation></message>
<message><source>The table has %1 families</source><translation>表有 %1 个列族</translation></message>
<message><source>They are written together, and HBase does not record which are read. If most reads want only a few, move the others to a second family: a read fetches the blocks of all.</source><translation>它们总是一起写入，而 HBase 不记录哪些列被读取。如果多数读取只需要其中几列，请将其余的移到另一个列族：每次读取都要读出所有列的块。</translation></message>
<message><source>Time series</source><translation>时序数据</translation></message>
</context>
</TS>
