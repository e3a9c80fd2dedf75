<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 is damaged. Mend it, or remove it to start afresh; it holds no cells.</source><translation type="unfinished"/></message>
<message><source>%1 is not a history that this release can read, so none is kept.</source><translation type="unfinished"/></message>
<message><source>%1 was written by a later release of RegionLens.</source><translation type="unfinished"/></message>
<message><source>Cannot keep the history of statements in %1: %2.</source><translation type="unfinished"/></message>
<message><source>Cannot read %1: %2</source><translation type="unfinished"/></message>
<message><source>Cannot write %1: %2</source><translation type="unfinished"/></message>
<message><source>Cannot write %1: its folder is read-only, or another program holds it.</source><translation type="unfinished"/></message>
</context>
</TS>
