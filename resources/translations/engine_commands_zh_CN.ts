<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>Table %1 no longer has the family %2.</source><translation type="unfinished"/></message>
<message><source>There is no namespace %1.</source><translation type="unfinished"/></message>
<message><source>There is no snapshot %1.</source><translation type="unfinished"/></message>
</context>
</TS>
