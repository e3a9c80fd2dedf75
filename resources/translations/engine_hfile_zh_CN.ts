<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 cannot be loaded. %2</source><translation type="unfinished"/></message>
<message><source>%1 exists, and is not an empty folder. Name a new one.</source><translation type="unfinished"/></message>
<message><source>%1 holds cells of family %2, not of %3.</source><translation type="unfinished"/></message>
<message><source>%1 is not an HFile.</source><translation type="unfinished"/></message>
<message><source>%1 is not an HFile. If a split left it, it refers to the file of the parent region that starts its name: open that.</source><translation type="unfinished"/></message>
<message><source>A cell of row %1 has tags that are malformed or too large.</source><translation type="unfinished"/></message>
<message><source>A cell of row %1 is too large for a store file.</source><translation type="unfinished"/></message>
<message><source>A store file holds one family, but row %1 has another.</source><translation type="unfinished"/></message>
<message><source>A store file needs its cells in order, but one of row %1 is not.</source><translation type="unfinished"/></message>
<message><source>BLOOMFILTER ROWPREFIX_FIXED_LENGTH needs a length from 1 up. Add CONFIGURATION =&gt; {'%1' =&gt; '4'}.</source><translation type="unfinished"/></message>
<message><source>Block encoding</source><translation type="unfinished"/></message>
<message><source>Bloom chunk</source><translation type="unfinished"/></message>
<message><source>Bloom filter</source><translation type="unfinished"/></message>
<message><source>Bloom filter of family markers</source><translation type="unfinished"/></message>
<message><source>Bloom index</source><translation type="unfinished"/></message>
<message><source>Cannot compress a block of %1 bytes.</source><translation type="unfinished"/></message>
<message><source>Cannot keep temporary files in %1: %2. Choose another folder for them.</source><translation type="unfinished"/></message>
<message><source>Cells</source><translation type="unfinished"/></message>
<message><source>Checksums</source><translation type="unfinished"/></message>
<message><source>Chunks</source><translation type="unfinished"/></message>
<message><source>Comparator</source><translation type="unfinished"/></message>
<message><source>Compression</source><translation type="unfinished"/></message>
<message><source>Data</source><translation type="unfinished"/></message>
<message><source>Data blocks</source><translation type="unfinished"/></message>
<message><source>Encoded data</source><translation type="unfinished"/></message>
<message><source>Family markers</source><translation type="unfinished"/></message>
<message><source>File info</source><translation type="unfinished"/></message>
<message><source>File info at</source><translation type="unfinished"/></message>
<message><source>First data block at</source><translation type="unfinished"/></message>
<message><source>First row</source><translation type="unfinished"/></message>
<message><source>HFiles need a folder to go to.</source><translation type="unfinished"/></message>
<message><source>Hash</source><translation type="unfinished"/></message>
<message><source>Hashes for each key</source><translation type="unfinished"/></message>
<message><source>Index levels</source><translation type="unfinished"/></message>
<message><source>Index size</source><translation type="unfinished"/></message>
<message><source>Intermediate index</source><translation type="unfinished"/></message>
<message><source>Keys</source><translation type="unfinished"/></message>
<message><source>Last data block at</source><translation type="unfinished"/></message>
<message><source>Last row</source><translation type="unfinished"/></message>
<message><source>Leaf index</source><translation type="unfinished"/></message>
<message><source>Marker Bloom index</source><translation type="unfinished"/></message>
<message><source>Meta</source><translation type="unfinished"/></message>
<message><source>Meta blocks</source><translation type="unfinished"/></message>
<message><source>Newest timestamp</source><translation type="unfinished"/></message>
<message><source>Oldest timestamp</source><translation type="unfinished"/></message>
<message><source>One write to row %1 takes %2 bytes; the limit is %3.</source><translation type="unfinished"/></message>
<message><source>Overview</source><translation type="unfinished"/></message>
<message><source>Prefix length</source><translation type="unfinished"/></message>
<message><source>RegionLens cannot read %1, which has COMPRESSION %2.</source><translation type="unfinished"/></message>
<message><source>RegionLens cannot read %1, which has DATA_BLOCK_ENCODING %2.</source><translation type="unfinished"/></message>
<message><source>RegionLens cannot read %1, which is an HFile of version 2.</source><translation type="unfinished"/></message>
<message><source>RegionLens cannot read %1, which is encrypted.</source><translation type="unfinished"/></message>
<message><source>RegionLens cannot search %1, which is sorted as hbase:meta is.</source><translation type="unfinished"/></message>
<message><source>RegionLens cannot write store files with %1 %2.</source><translation type="unfinished"/></message>
<message><source>RegionLens cannot write store files with COMPRESSION %1. Choose NONE, GZ, SNAPPY, LZ4 or ZSTD.</source><translation type="unfinished"/></message>
<message><source>Room for keys</source><translation type="unfinished"/></message>
<message><source>Root index</source><translation type="unfinished"/></message>
<message><source>Root index at</source><translation type="unfinished"/></message>
<message><source>Root index entries</source><translation type="unfinished"/></message>
<message><source>Size</source><translation type="unfinished"/></message>
<message><source>Size before compression</source><translation type="unfinished"/></message>
<message><source>Size on disk</source><translation type="unfinished"/></message>
<message><source>The store file %1 is damaged or cut short: its trailer is missing or wrong.</source><translation type="unfinished"/></message>
<message><source>The store file %1 is damaged: it ends before byte %2.</source><translation type="unfinished"/></message>
<message><source>The store file %1 is damaged: its cells are not those that it lists.</source><translation type="unfinished"/></message>
<message><source>The store file %1 is damaged: the block at byte %2 fails its checksum.</source><translation type="unfinished"/></message>
<message><source>The store file %1 is damaged: the block at byte %2 is malformed.</source><translation type="unfinished"/></message>
<message><source>The temporary file %1 is shorter than it was.</source><translation type="unfinished"/></message>
<message><source>Trailer</source><translation type="unfinished"/></message>
<message><source>Written</source><translation type="unfinished"/></message>
</context>
</TS>
