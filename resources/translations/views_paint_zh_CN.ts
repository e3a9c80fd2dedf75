<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>HeatWords</name>
<message><source>%1 files</source><translation type="unfinished"/></message>
<message><source>%1 rows</source><translation type="unfinished"/></message>
<message><source>%1/s</source><translation type="unfinished"/></message>
<message><source>%1–%2% of the way through the records</source><translation type="unfinished"/></message>
<message><source>(start)</source><translation type="unfinished"/></message>
<message><source>1 file</source><translation type="unfinished"/></message>
<message><source>After</source><translation type="unfinished"/></message>
<message><source>Before</source><translation type="unfinished"/></message>
<message><source>Estimated from sampled keys</source><translation type="unfinished"/></message>
<message><source>Filtered reads</source><translation type="unfinished"/></message>
<message><source>MemStore size</source><translation type="unfinished"/></message>
<message><source>No records</source><translation type="unfinished"/></message>
<message><source>Not recorded</source><translation type="unfinished"/></message>
<message><source>Reads</source><translation type="unfinished"/></message>
<message><source>Reads and writes</source><translation type="unfinished"/></message>
<message><source>Size</source><translation type="unfinished"/></message>
<message><source>Store files</source><translation type="unfinished"/></message>
<message><source>Writes</source><translation type="unfinished"/></message>
<message><source>all rows</source><translation type="unfinished"/></message>
<message><source>by key</source><translation type="unfinished"/></message>
<message><source>by server</source><translation type="unfinished"/></message>
<message><source>compaction</source><translation type="unfinished"/></message>
<message><source>in the order of arrival</source><translation type="unfinished"/></message>
<message><source>in view</source><translation type="unfinished"/></message>
<message><source>merge</source><translation type="unfinished"/></message>
<message><source>move</source><translation type="unfinished"/></message>
<message><source>no data</source><translation type="unfinished"/></message>
<message><source>peaks</source><translation type="unfinished"/></message>
<message><source>split</source><translation type="unfinished"/></message>
</context><context><name>Text</name>
<message><source>Cannot write %1: %2.</source><translation type="unfinished"/></message>
</context>
</TS>
