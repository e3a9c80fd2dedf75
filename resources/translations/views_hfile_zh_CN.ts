<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>rl::HFileView</name>
<message><source>%1  ·  Double-click a data block to see its cells</source><translation>%1  ·  双击数据块可查看其中的单元格</translation></message>
<message><source>%1 The blocks after it open from Blocks or Index.</source><translation>%1其后的块可从“块”或“索引”中打开。</translation></message>
<message><source>A get reads a block of this file for any row between its first and last.</source><translation>只要行键介于此文件的首行和末行之间，Get 就会读取其中的一个块。</translation></message>
<message><source>Ask the filter about a row</source><translation>用过滤器检测某个行键</translation></message>
<message><source>Blocks</source><translation>块</translation></message>
<message><source>Bloom filter</source><translation>布隆过滤器</translation></message>
<message><source>Cells</source><translation>单元格</translation></message>
<message><source>Contents of the file</source><translation>文件内容</translation></message>
<message><source>First</source><translation>第一页</translation></message>
<message><source>Go to a row</source><translation>定位到行</translation></message>
<message><source>HBase keeps its HFiles in data/NAMESPACE/TABLE/REGION/FAMILY.</source><translation>HBase 的 HFile 存放在 data/命名空间/表/Region/列族 下。</translation></message>
<message><source>Index</source><translation>索引</translation></message>
<message><source>Metadata</source><translation>元数据</translation></message>
<message><source>Next</source><translation>下一页</translation></message>
<message><source>No Bloom filter</source><translation>没有布隆过滤器</translation></message>
<message><source>No cells</source><translation>没有单元格</translation></message>
<message><source>Nothing could be read here</source><translation>此处无法读取任何内容</translation></message>
<message><source>Opening the file…</source><translation>正在打开文件…</translation></message>
<message><source>Part of the file</source><translation>文件的组成部分</translation></message>
<message><source>Previous</source><translation>上一页</translation></message>
<message><source>Qualifier</source><translation>列限定符</translation></message>
<message><source>Reads every block, and holds cells, index and filters to each other.</source><translation>读取每个块，并核对单元格、索引和过滤器是否一致。</translation></message>
<message><source>RegionLens cannot ask this kind of filter.</source><translation>RegionLens 无法检测这种过滤器。</translation></message>
<message><source>Row key</source><translation>行键</translation></message>
<message><source>Stop</source><translation>停止</translation></message>
<message><source>Stop (%1% read)</source><translation>停止（已读 %1%）</translation></message>
<message><source>Store file</source><translation>StoreFile</translation></message>
<message><source>The file cannot be shown</source><translation>无法显示该文件</translation></message>
<message><source>The file ends before that row.</source><translation>该行键在文件的末行之后。</translation></message>
<message><source>The file has its metadata alone.</source><translation>该文件只有元数据。</translation></message>
<message><source>The file is whole.</source><translation>文件完好。</translation></message>
<message><source>The filter passes it, so a get reads this file. It also passes about 1% of absent keys.</source><translation>过滤器判定可能存在，Get 会读取此文件。不存在的行键也有约 1% 会被误判。</translation></message>
<message><source>The filter rules it out, so a get skips this file.</source><translation>过滤器判定不存在，Get 会跳过此文件。</translation></message>
<message><source>Verify</source><translation>校验</translation></message>
</context><context><name>rl::Listing</name>
<message><source>%1… (%2 in all)</source><translation>%1…（共 %2）</translation></message>
<message><source>Bytes</source><translation>字节数</translation></message>
<message><source>Column</source><translation>列</translation></message>
<message><source>Filter</source><translation>过滤器</translation></message>
<message><source>First key</source><translation>首个键</translation></message>
<message><source>Key</source><translation>键</translation></message>
<message><source>Kind</source><translation>类型</translation></message>
<message><source>Level</source><translation>层级</translation></message>
<message><source>Name</source><translation>名称</translation></message>
<message><source>Offset</source><translation>偏移量</translation></message>
<message><source>Part</source><translation>部分</translation></message>
<message><source>Payload before compression</source><translation>压缩前的数据量</translation></message>
<message><source>Points to</source><translation>指向</translation></message>
<message><source>Row</source><translation>行</translation></message>
<message><source>Sequence id</source><translation>序列号</translation></message>
<message><source>Tags</source><translation>标签</translation></message>
<message><source>Timestamp</source><translation>时间戳</translation></message>
<message><source>Type</source><translation>类型</translation></message>
<message><source>Value</source><translation>值</translation></message>
</context>
</TS>
