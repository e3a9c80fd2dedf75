<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 has format %2, and this release reads up to format %3. Open it with a newer RegionLens.</source><translation>%1 的格式版本为 %2，而此版本最高只能读取 %3。请用更高版本的 RegionLens 打开。</translation></message>
<message><source>One write to row %1 takes %2 bytes; the limit is %3.</source><translation>对行 %1 的一次写入有 %2 字节，上限为 %3。</translation></message>
<message><source>The log %1 is damaged at byte %2. Restore the store from a backup, or move that file away to open the store without the writes in it.</source><translation>WAL %1 在第 %2 字节处损坏。请从备份恢复存储；也可以移走该文件再打开存储，但其中的写入会丢失。</translation></message>
<message><source>The region %1 has closed.</source><translation>Region %1 已关闭。</translation></message>
<message><source>The store file %1 cannot be changed.</source><translation>StoreFile %1 不可修改。</translation></message>
<message><source>The store file %1 is missing. Restore it from a backup.</source><translation>StoreFile %1 缺失。请从备份恢复。</translation></message>
<message><source>The table %1 has no column family %2.</source><translation>表 %1 没有列族 %2。</translation></message>
<message><source>The table %1 is read-only. Alter its READONLY setting to write to it.</source><translation>表 %1 为只读。如需写入，请修改其 READONLY 设置。</translation></message>
<message><source>The write was applied, but may not outlive a power cut. %1</source><translation>写入已生效，但断电后可能丢失。%1</translation></message>
</context>
</TS>
