<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 has format %2, and this release reads up to format %3. Open it with a newer RegionLens.</source><translation type="unfinished"/></message>
<message><source>%1 is damaged at byte %2. Restore its whole folder from a backup.</source><translation type="unfinished"/></message>
<message><source>%1 is damaged: %2. Restore its whole folder from a backup.</source><translation type="unfinished"/></message>
<message><source>Another process is writing %1. Try again.</source><translation type="unfinished"/></message>
<message><source>Cannot use %1: %2.</source><translation type="unfinished"/></message>
<message><source>Cannot write %1: the disk is full. Free some space and try again.</source><translation type="unfinished"/></message>
</context>
</TS>
