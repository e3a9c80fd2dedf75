<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 has format %2, and this release reads up to format %3. Open it with a newer RegionLens.</source><translation type="unfinished"/></message>
<message><source>One write to row %1 takes %2 bytes; the limit is %3.</source><translation type="unfinished"/></message>
<message><source>The log %1 is damaged at byte %2. Restore the store from a backup, or move that file away to open the store without the writes in it.</source><translation type="unfinished"/></message>
<message><source>The region %1 has closed.</source><translation type="unfinished"/></message>
<message><source>The store file %1 cannot be changed.</source><translation type="unfinished"/></message>
<message><source>The store file %1 is missing. Restore it from a backup.</source><translation type="unfinished"/></message>
<message><source>The table %1 has no column family %2.</source><translation type="unfinished"/></message>
<message><source>The table %1 is read-only. Alter its READONLY setting to write to it.</source><translation type="unfinished"/></message>
<message><source>The write was applied, but may not outlive a power cut. %1</source><translation type="unfinished"/></message>
</context>
</TS>
