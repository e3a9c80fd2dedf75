<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>rl::HFileView</name>
<message><source>%1  ·  Double-click a data block to see its cells</source><translation type="unfinished"/></message>
<message><source>%1 The blocks after it open from Blocks or Index.</source><translation type="unfinished"/></message>
<message><source>A get reads a block of this file for any row between its first and last.</source><translation type="unfinished"/></message>
<message><source>Ask the filter about a row</source><translation type="unfinished"/></message>
<message><source>Blocks</source><translation type="unfinished"/></message>
<message><source>Bloom filter</source><translation type="unfinished"/></message>
<message><source>Cells</source><translation type="unfinished"/></message>
<message><source>Contents of the file</source><translation type="unfinished"/></message>
<message><source>First</source><translation type="unfinished"/></message>
<message><source>Go to a row</source><translation type="unfinished"/></message>
<message><source>HBase keeps its HFiles in data/NAMESPACE/TABLE/REGION/FAMILY.</source><translation type="unfinished"/></message>
<message><source>Index</source><translation type="unfinished"/></message>
<message><source>Metadata</source><translation type="unfinished"/></message>
<message><source>Next</source><translation type="unfinished"/></message>
<message><source>No Bloom filter</source><translation type="unfinished"/></message>
<message><source>No cells</source><translation type="unfinished"/></message>
<message><source>Nothing could be read here</source><translation type="unfinished"/></message>
<message><source>Opening the file…</source><translation type="unfinished"/></message>
<message><source>Part of the file</source><translation type="unfinished"/></message>
<message><source>Previous</source><translation type="unfinished"/></message>
<message><source>Qualifier</source><translation type="unfinished"/></message>
<message><source>Reads every block, and holds cells, index and filters to each other.</source><translation type="unfinished"/></message>
<message><source>RegionLens cannot ask this kind of filter.</source><translation type="unfinished"/></message>
<message><source>Row key</source><translation type="unfinished"/></message>
<message><source>Stop</source><translation type="unfinished"/></message>
<message><source>Stop (%1% read)</source><translation type="unfinished"/></message>
<message><source>Store file</source><translation type="unfinished"/></message>
<message><source>The file cannot be shown</source><translation type="unfinished"/></message>
<message><source>The file ends before that row.</source><translation type="unfinished"/></message>
<message><source>The file has its metadata alone.</source><translation type="unfinished"/></message>
<message><source>The file is whole.</source><translation type="unfinished"/></message>
<message><source>The filter passes it, so a get reads this file. It also passes about 1% of absent keys.</source><translation type="unfinished"/></message>
<message><source>The filter rules it out, so a get skips this file.</source><translation type="unfinished"/></message>
<message><source>Verify</source><translation type="unfinished"/></message>
</context><context><name>rl::Listing</name>
<message><source>%1… (%2 in all)</source><translation type="unfinished"/></message>
<message><source>Bytes</source><translation type="unfinished"/></message>
<message><source>Column</source><translation type="unfinished"/></message>
<message><source>Filter</source><translation type="unfinished"/></message>
<message><source>First key</source><translation type="unfinished"/></message>
<message><source>Key</source><translation type="unfinished"/></message>
<message><source>Kind</source><translation type="unfinished"/></message>
<message><source>Level</source><translation type="unfinished"/></message>
<message><source>Name</source><translation type="unfinished"/></message>
<message><source>Offset</source><translation type="unfinished"/></message>
<message><source>Part</source><translation type="unfinished"/></message>
<message><source>Payload before compression</source><translation type="unfinished"/></message>
<message><source>Points to</source><translation type="unfinished"/></message>
<message><source>Row</source><translation type="unfinished"/></message>
<message><source>Sequence id</source><translation type="unfinished"/></message>
<message><source>Tags</source><translation type="unfinished"/></message>
<message><source>Timestamp</source><translation type="unfinished"/></message>
<message><source>Type</source><translation type="unfinished"/></message>
<message><source>Value</source><translation type="unfinished"/></message>
</context>
</TS>
