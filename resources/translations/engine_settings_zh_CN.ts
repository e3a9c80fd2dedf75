<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 is damaged. Mend it, or remove it to start afresh; it holds no cells.</source><translation>%1 已损坏。请修复它，或删除后重新开始；其中不含任何单元格数据。</translation></message>
<message><source>%1 is not a history that this release can read, so none is kept.</source><translation>%1 不是此版本能读取的历史文件，因此不保存历史。</translation></message>
<message><source>%1 was written by a later release of RegionLens.</source><translation>%1 由更高版本的 RegionLens 写入。</translation></message>
<message><source>Cannot keep the history of statements in %1: %2.</source><translation>无法在 %1 中保存语句历史：%2。</translation></message>
<message><source>Cannot read %1: %2</source><translation>无法读取 %1：%2</translation></message>
<message><source>Cannot write %1: its folder is read-only, or another program holds it.</source><translation>无法写入 %1：其文件夹为只读，或文件被其他程序占用。</translation></message>
</context>
</TS>
