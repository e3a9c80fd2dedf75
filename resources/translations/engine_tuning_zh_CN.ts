<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>A name of one letter would save %1% of its cells' bytes in the log, the MemStores and on the network. Its files already store it once a block. A family cannot be renamed, so keep this for the next table.</source><translation type="unfinished"/></message>
<message><source>A write sets about %1 of them at a time, so they may not be read together either. A read of a few still fetches the blocks of all. Move those that are seldom read to a second family.</source><translation type="unfinished"/></message>
<message><source>Archive</source><translation type="unfinished"/></message>
<message><source>Each has a MemStore and files of its own in every region, so more than three bring small flushes and many compactions. Join those that are read together.</source><translation type="unfinished"/></message>
<message><source>Family %1 has %2 columns</source><translation type="unfinished"/></message>
<message><source>Family %1 is %2 times the size of %3</source><translation type="unfinished"/></message>
<message><source>Family %1 is cached but never read</source><translation type="unfinished"/></message>
<message><source>Gets of single rows: small blocks with an index of rows, and a Bloom filter.</source><translation type="unfinished"/></message>
<message><source>HBase's defaults</source><translation type="unfinished"/></message>
<message><source>It is stored with every cell: a name of one letter would save %1% of their bytes. A family cannot be renamed, but FAST_DIFF stores the name once a block.</source><translation type="unfinished"/></message>
<message><source>No compression or encoding, blocks of 64 KB and a Bloom filter of rows.</source><translation type="unfinished"/></message>
<message><source>No region of %1 is being served. Enable the table to sample it.</source><translation type="unfinished"/></message>
<message><source>Nothing was changed, because the cluster cannot use %1. Choose another codec. %2</source><translation type="unfinished"/></message>
<message><source>Point look-ups</source><translation type="unfinished"/></message>
<message><source>Regions split by the large one, so %1 lies in many small files and a scan of it visits every region. Give it a table of its own or, if both are read together, make them one family.</source><translation type="unfinished"/></message>
<message><source>Scans of neighbouring keys: large blocks, shortened keys and no Bloom filter.</source><translation type="unfinished"/></message>
<message><source>Seldom read: the smallest files, kept out of the block cache.</source><translation type="unfinished"/></message>
<message><source>The name %1 is long</source><translation type="unfinished"/></message>
<message><source>The table had no read in the %1 hours recorded. With its cache off, a rare scan cannot push out the blocks of tables that are in use.</source><translation type="unfinished"/></message>
<message><source>The table had no read in the %1 minutes recorded. With its cache off, a rare scan cannot push out the blocks of tables that are in use.</source><translation type="unfinished"/></message>
<message><source>The table has %1 families</source><translation type="unfinished"/></message>
<message><source>They are written together, and HBase does not record which are read. If most reads want only a few, move the others to a second family: a read fetches the blocks of all.</source><translation type="unfinished"/></message>
<message><source>Time series</source><translation type="unfinished"/></message>
</context>
</TS>
