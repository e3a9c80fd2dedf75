<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 has format %2, and this release reads up to format %3. Open it with a newer RegionLens.</source><translation>%1 的格式版本为 %2，而此版本最高只能读取 %3。请用更高版本的 RegionLens 打开。</translation></message>
<message><source>%1 is damaged at byte %2. Restore its whole folder from a backup.</source><translation>%1 在第 %2 字节处损坏。请从备份恢复其所在的整个文件夹。</translation></message>
<message><source>%1 is damaged: %2. Restore its whole folder from a backup.</source><translation>%1 已损坏：%2。请从备份恢复其所在的整个文件夹。</translation></message>
<message><source>Another process is writing %1. Try again.</source><translation>另一个进程正在写入 %1。请重试。</translation></message>
<message><source>Cannot use %1: %2.</source><translation>无法使用 %1：%2。</translation></message>
<message><source>Cannot write %1: the disk is full. Free some space and try again.</source><translation>无法写入 %1：磁盘已满。请释放空间后重试。</translation></message>
</context>
</TS>
