<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 cannot be loaded. %2</source><translation>无法加载 %1。%2</translation></message>
<message><source>%1 exists, and is not an empty folder. Name a new one.</source><translation>%1 已存在，且不是空文件夹。请指定一个新文件夹。</translation></message>
<message><source>%1 holds cells of family %2, not of %3.</source><translation>%1 存放的是列族 %2 的单元格，而非 %3。</translation></message>
<message><source>%1 is not an HFile.</source><translation>%1 不是 HFile。</translation></message>
<message><source>%1 is not an HFile. If a split left it, it refers to the file of the parent region that starts its name: open that.</source><translation>%1 不是 HFile。如果它是拆分留下的引用文件，其名称的开头就是父 Region 中被引用的文件，请打开那个文件。</translation></message>
<message><source>A cell of row %1 has tags that are malformed or too large.</source><translation>行 %1 有一个单元格的标签格式错误或过大。</translation></message>
<message><source>A cell of row %1 is too large for a store file.</source><translation>行 %1 有一个单元格太大，无法写入 StoreFile。</translation></message>
<message><source>A store file holds one family, but row %1 has another.</source><translation>一个 StoreFile 只存放一个列族，但行 %1 含有其他列族。</translation></message>
<message><source>A store file needs its cells in order, but one of row %1 is not.</source><translation>StoreFile 要求单元格有序，但行 %1 有一个单元格顺序不对。</translation></message>
<message><source>BLOOMFILTER ROWPREFIX_FIXED_LENGTH needs a length from 1 up. Add CONFIGURATION =&gt; {'%1' =&gt; '4'}.</source><translation>BLOOMFILTER ROWPREFIX_FIXED_LENGTH 需要一个不小于 1 的长度。请添加 CONFIGURATION =&gt; {'%1' =&gt; '4'}。</translation></message>
<message><source>Block encoding</source><translation>数据块编码</translation></message>
<message><source>Bloom chunk</source><translation>布隆分块</translation></message>
<message><source>Bloom filter</source><translation>布隆过滤器</translation></message>
<message><source>Bloom filter of family markers</source><translation>列族删除标记的布隆过滤器</translation></message>
<message><source>Bloom index</source><translation>布隆索引</translation></message>
<message><source>Cannot compress a block of %1 bytes.</source><translation>无法压缩 %1 字节的块。</translation></message>
<message><source>Cannot keep temporary files in %1: %2. Choose another folder for them.</source><translation>无法在 %1 中存放临时文件：%2。请另选一个文件夹。</translation></message>
<message><source>Cells</source><translation>单元格</translation></message>
<message><source>Checksums</source><translation>校验和</translation></message>
<message><source>Chunks</source><translation>分块数</translation></message>
<message><source>Comparator</source><translation>比较器</translation></message>
<message><source>Compression</source><translation>压缩</translation></message>
<message><source>Data</source><translation>数据块</translation></message>
<message><source>Data blocks</source><translation>数据块数</translation></message>
<message><source>Encoded data</source><translation>已编码数据块</translation></message>
<message><source>Family markers</source><translation>列族删除标记</translation></message>
<message><source>File info</source><translation>文件信息</translation></message>
<message><source>File info at</source><translation>文件信息的位置</translation></message>
<message><source>First data block at</source><translation>首个数据块的位置</translation></message>
<message><source>First row</source><translation>首行</translation></message>
<message><source>HFiles need a folder to go to.</source><translation>需要一个文件夹来存放 HFile。</translation></message>
<message><source>Hash</source><translation>哈希算法</translation></message>
<message><source>Hashes for each key</source><translation>每个键的哈希次数</translation></message>
<message><source>Index levels</source><translation>索引层数</translation></message>
<message><source>Index size</source><translation>索引大小</translation></message>
<message><source>Intermediate index</source><translation>中间索引</translation></message>
<message><source>Keys</source><translation>键数</translation></message>
<message><source>Last data block at</source><translation>末个数据块的位置</translation></message>
<message><source>Last row</source><translation>末行</translation></message>
<message><source>Leaf index</source><translation>叶子索引</translation></message>
<message><source>Marker Bloom index</source><translation>删除标记布隆索引</translation></message>
<message><source>Meta</source><translation>元数据块</translation></message>
<message><source>Meta blocks</source><translation>元数据块</translation></message>
<message><source>Newest timestamp</source><translation>最新时间戳</translation></message>
<message><source>Oldest timestamp</source><translation>最早时间戳</translation></message>
<message><source>One write to row %1 takes %2 bytes; the limit is %3.</source><translation>对行 %1 的一次写入有 %2 字节，上限为 %3。</translation></message>
<message><source>Overview</source><translation>概览</translation></message>
<message><source>Prefix length</source><translation>前缀长度</translation></message>
<message><source>RegionLens cannot read %1, which has COMPRESSION %2.</source><translation>%1 的 COMPRESSION 为 %2，RegionLens 无法读取。</translation></message>
<message><source>RegionLens cannot read %1, which has DATA_BLOCK_ENCODING %2.</source><translation>%1 的 DATA_BLOCK_ENCODING 为 %2，RegionLens 无法读取。</translation></message>
<message><source>RegionLens cannot read %1, which is an HFile of version 2.</source><translation>%1 是版本 2 的 HFile，RegionLens 无法读取。</translation></message>
<message><source>RegionLens cannot read %1, which is encrypted.</source><translation>%1 已加密，RegionLens 无法读取。</translation></message>
<message><source>RegionLens cannot search %1, which is sorted as hbase:meta is.</source><translation>%1 按 hbase:meta 的方式排序，RegionLens 无法在其中查找。</translation></message>
<message><source>RegionLens cannot write store files with %1 %2.</source><translation>RegionLens 无法写入 %1 为 %2 的 StoreFile。</translation></message>
<message><source>RegionLens cannot write store files with COMPRESSION %1. Choose NONE, GZ, SNAPPY, LZ4 or ZSTD.</source><translation>RegionLens 无法写入 COMPRESSION 为 %1 的 StoreFile。请选择 NONE、GZ、SNAPPY、LZ4 或 ZSTD。</translation></message>
<message><source>Room for keys</source><translation>可容纳键数</translation></message>
<message><source>Root index</source><translation>根索引</translation></message>
<message><source>Root index at</source><translation>根索引的位置</translation></message>
<message><source>Root index entries</source><translation>根索引条目数</translation></message>
<message><source>Size</source><translation>大小</translation></message>
<message><source>Size before compression</source><translation>压缩前大小</translation></message>
<message><source>Size on disk</source><translation>磁盘占用</translation></message>
<message><source>The store file %1 is damaged or cut short: its trailer is missing or wrong.</source><translation>StoreFile %1 已损坏或不完整：文件尾缺失或有误。</translation></message>
<message><source>The store file %1 is damaged: it ends before byte %2.</source><translation>StoreFile %1 已损坏：文件在第 %2 字节之前就已结束。</translation></message>
<message><source>The store file %1 is damaged: its cells are not those that it lists.</source><translation>StoreFile %1 已损坏：其中的单元格与它自己的记录不符。</translation></message>
<message><source>The store file %1 is damaged: the block at byte %2 fails its checksum.</source><translation>StoreFile %1 已损坏：第 %2 字节处的块校验和不符。</translation></message>
<message><source>The store file %1 is damaged: the block at byte %2 is malformed.</source><translation>StoreFile %1 已损坏：第 %2 字节处的块格式错误。</translation></message>
<message><source>The temporary file %1 is shorter than it was.</source><translation>临时文件 %1 比之前短了。</translation></message>
<message><source>Trailer</source><translation>文件尾（Trailer）</translation></message>
<message><source>Written</source><translation>写入时间</translation></message>
</context>
</TS>
