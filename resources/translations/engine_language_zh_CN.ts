<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>The Chinese catalogue cannot be read.</source><translation>无法读取中文翻译。</translation></message>
</context>
</TS>
