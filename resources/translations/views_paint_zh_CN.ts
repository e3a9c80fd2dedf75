<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>HeatWords</name>
<message><source>%1 files</source><translation>%1 个文件</translation></message>
<message><source>%1 rows</source><translation>%1 行</translation></message>
<message><source>%1/s</source><translation>%1/秒</translation></message>
<message><source>%1–%2% of the way through the records</source><translation>全部记录的 %1–%2% 处</translation></message>
<message><source>(start)</source><translation>（起点）</translation></message>
<message><source>1 file</source><translation>1 个文件</translation></message>
<message><source>1000</source><comment>from one large unit of numbers to the next</comment><translation>10000</translation></message>
<message><source>After</source><translation>之后</translation></message>
<message><source>Before</source><translation>之前</translation></message>
<message><source>Estimated from sampled keys</source><translation>根据采样的行键估算</translation></message>
<message><source>Filtered reads</source><translation>被过滤的读取</translation></message>
<message><source>MemStore size</source><translation>MemStore 大小</translation></message>
<message><source>No records</source><translation>没有记录</translation></message>
<message><source>Not recorded</source><translation>未记录</translation></message>
<message><source>Reads</source><translation>读取</translation></message>
<message><source>Reads and writes</source><translation>读写</translation></message>
<message><source>Size</source><translation>大小</translation></message>
<message><source>Store files</source><translation>StoreFile 数</translation></message>
<message><source>Writes</source><translation>写入</translation></message>
<message><source>all rows</source><translation>所有行</translation></message>
<message><source>by key</source><translation>按行键</translation></message>
<message><source>by server</source><translation>按服务器</translation></message>
<message><source>compaction</source><translation>Compaction</translation></message>
<message><source>in the order of arrival</source><translation>按到达顺序</translation></message>
<message><source>in view</source><translation>可见范围</translation></message>
<message><source>k M G T P</source><comment>the large units of numbers</comment><translation>万 亿 万亿</translation></message>
<message><source>merge</source><translation>合并</translation></message>
<message><source>move</source><translation>迁移</translation></message>
<message><source>no data</source><translation>无数据</translation></message>
<message><source>peaks</source><translation>峰值</translation></message>
<message><source>split</source><translation>拆分</translation></message>
</context>
</TS>
