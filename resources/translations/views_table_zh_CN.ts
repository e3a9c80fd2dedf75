<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>The table %1 exists already. Choose another name.</source><translation type="unfinished"/></message>
</context><context><name>rl::CreateTableDialog</name>
<message><source># Name the table to see its command for HBase's shell.</source><translation type="unfinished"/></message>
<message><source># The command appears once nothing above is wrong.</source><translation type="unfinished"/></message>
<message><source>%1 is read-only. You can design the table and copy its command.</source><translation type="unfinished"/></message>
<message><source>Cancel</source><translation type="unfinished"/></message>
<message><source>Column families</source><translation type="unfinished"/></message>
<message><source>Create table</source><translation type="unfinished"/></message>
<message><source>Creating the table</source><translation type="unfinished"/></message>
<message><source>Give the table a name.</source><translation type="unfinished"/></message>
<message><source>Go on in the background</source><translation type="unfinished"/></message>
<message><source>Namespace</source><translation type="unfinished"/></message>
<message><source>Namespace and name</source><translation type="unfinished"/></message>
<message><source>On %1</source><translation type="unfinished"/></message>
<message><source>Shell command</source><translation type="unfinished"/></message>
<message><source>Stop</source><translation type="unfinished"/></message>
<message><source>Table name</source><translation type="unfinished"/></message>
<message><source>The namespace %1 is new, and will be created too.</source><translation type="unfinished"/></message>
<message><source>The namespace. Type a new name to create one.</source><translation type="unfinished"/></message>
</context><context><name>rl::EngineView</name>
<message><source>%1 not synced</source><translation type="unfinished"/></message>
<message><source>%1 … %2</source><translation type="unfinished"/></message>
<message><source>(end)</source><translation type="unfinished"/></message>
<message><source>(start)</source><translation type="unfinished"/></message>
<message><source>All of its writes are in files.</source><translation type="unfinished"/></message>
<message><source>Bloom %1</source><translation type="unfinished"/></message>
<message><source>Cells</source><translation type="unfinished"/></message>
<message><source>Explain a get</source><translation type="unfinished"/></message>
<message><source>Explain a put</source><translation type="unfinished"/></message>
<message><source>Files: %1</source><translation type="unfinished"/></message>
<message><source>Log</source><translation type="unfinished"/></message>
<message><source>Log of %1</source><translation type="unfinished"/></message>
<message><source>MemStore</source><translation type="unfinished"/></message>
<message><source>Newest cell: %1</source><translation type="unfinished"/></message>
<message><source>Next region</source><translation type="unfinished"/></message>
<message><source>Notes</source><translation type="unfinished"/></message>
<message><source>Only an embedded store can be looked into</source><translation type="unfinished"/></message>
<message><source>Part</source><translation type="unfinished"/></message>
<message><source>Previous region</source><translation type="unfinished"/></message>
<message><source>Region</source><translation type="unfinished"/></message>
<message><source>Region %1 is offline.</source><translation type="unfinished"/></message>
<message><source>Region %1 on %2.</source><translation type="unfinished"/></message>
<message><source>Row key</source><translation type="unfinished"/></message>
<message><source>Size</source><translation type="unfinished"/></message>
<message><source>Store %1</source><translation type="unfinished"/></message>
<message><source>Stores, files and log</source><translation type="unfinished"/></message>
<message><source>The Regions page has what it does report.</source><translation type="unfinished"/></message>
<message><source>The region's keys</source><translation type="unfinished"/></message>
<message><source>What to show</source><translation type="unfinished"/></message>
<message><source>Writes after sequence id %1, up to %2, are not yet in files.</source><translation type="unfinished"/></message>
<message><source>being flushed</source><translation type="unfinished"/></message>
<message><source>empty</source><translation type="unfinished"/></message>
<message><source>empty: every write is in a file</source><translation type="unfinished"/></message>
<message><source>in memory until the next flush</source><translation type="unfinished"/></message>
<message><source>major-compacted</source><translation type="unfinished"/></message>
<message><source>only other regions' writes</source><translation type="unfinished"/></message>
<message><source>shared by the server's regions</source><translation type="unfinished"/></message>
<message><source>shared since a split</source><translation type="unfinished"/></message>
<message><source>synced</source><translation type="unfinished"/></message>
<message><source>this region's writes up to id %1</source><translation type="unfinished"/></message>
</context><context><name>rl::ExplainPanel</name>
<message><source>%1 µs</source><translation type="unfinished"/></message>
<message><source>All columns, or family:qualifier</source><translation type="unfinished"/></message>
<message><source>Any time</source><translation type="unfinished"/></message>
<message><source>Column</source><translation type="unfinished"/></message>
<message><source>Follow a read through the engine</source><translation type="unfinished"/></message>
<message><source>Follow a write through the engine</source><translation type="unfinished"/></message>
<message><source>Get and explain</source><translation type="unfinished"/></message>
<message><source>It took %1.</source><translation type="unfinished"/></message>
<message><source>Last day</source><translation type="unfinished"/></message>
<message><source>Last hour</source><translation type="unfinished"/></message>
<message><source>Last minute</source><translation type="unfinished"/></message>
<message><source>Steps</source><translation type="unfinished"/></message>
<message><source>Time range</source><translation type="unfinished"/></message>
<message><source>Type a row key above. You will see each MemStore and file that is read or skipped, and why.</source><translation type="unfinished"/></message>
<message><source>Type a row key, a column and a value. The put is real: it is written to the table.</source><translation type="unfinished"/></message>
<message><source>Type the column as family:qualifier.</source><translation type="unfinished"/></message>
<message><source>Type the row key first.</source><translation type="unfinished"/></message>
<message><source>Value</source><translation type="unfinished"/></message>
<message><source>Write and explain</source><translation type="unfinished"/></message>
<message><source>Writing to %1</source><translation type="unfinished"/></message>
<message><source>family:qualifier</source><translation type="unfinished"/></message>
</context><context><name>rl::MemoryPanel</name>
<message><source> MB</source><translation type="unfinished"/></message>
<message><source>%</source><translation type="unfinished"/></message>
<message><source>%1 for MemStores and %2 for the cache. More for the first means fewer flushes; for the second, fewer reads from disk.</source><translation type="unfinished"/></message>
<message><source>%1 of %2</source><translation type="unfinished"/></message>
<message><source>Apply</source><translation type="unfinished"/></message>
<message><source>Block cache</source><translation type="unfinished"/></message>
<message><source>Blocks evicted</source><translation type="unfinished"/></message>
<message><source>Budget</source><translation type="unfinished"/></message>
<message><source>Changing the memory budget</source><translation type="unfinished"/></message>
<message><source>For MemStores</source><translation type="unfinished"/></message>
<message><source>Hit rate, just now</source><translation type="unfinished"/></message>
<message><source>Hit rate, since opening</source><translation type="unfinished"/></message>
<message><source>IN_MEMORY families</source><translation type="unfinished"/></message>
<message><source>In all</source><translation type="unfinished"/></message>
<message><source>MemStores</source><translation type="unfinished"/></message>
<message><source>Memory budget</source><translation type="unfinished"/></message>
<message><source>Memory of the store</source><translation type="unfinished"/></message>
<message><source>The MemStores' share</source><translation type="unfinished"/></message>
<message><source>Writes that waited</source><translation type="unfinished"/></message>
<message><source>no reads</source><translation type="unfinished"/></message>
</context><context><name>rl::RegionsView</name>
<message><source>%1 regions</source><translation type="unfinished"/></message>
<message><source>%1 · %2 on disk · %3 in MemStores</source><translation type="unfinished"/></message>
<message><source>%1 · not served</source><translation type="unfinished"/></message>
<message><source>1 region</source><translation type="unfinished"/></message>
<message><source>No region matches.</source><translation type="unfinished"/></message>
<message><source>Reading the regions…</source><translation type="unfinished"/></message>
</context>
</TS>
