<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>Table %1 no longer has the family %2.</source><translation>表 %1 已不再有列族 %2。</translation></message>
<message><source>There is no namespace %1.</source><translation>命名空间 %1 不存在。</translation></message>
<message><source>There is no snapshot %1.</source><translation>快照 %1 不存在。</translation></message>
</context>
</TS>
