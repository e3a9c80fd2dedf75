<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>Cannot read %1: %2.</source><translation>无法读取 %1：%2。</translation></message>
</context><context><name>rl::ConsoleView</name>
<message><source>%1, line %2: %3</source><translation>%1 第 %2 行：%3</translation></message>
<message><source>Clear the output</source><translation>清空输出</translation></message>
<message><source>Earlier statements</source><translation>历史语句</translation></message>
<message><source>Ended with status %1.</source><translation>已结束，退出码为 %1。</translation></message>
<message><source>Failed after %1</source><translation>运行失败，用时 %1</translation></message>
<message><source>Finished in %1</source><translation>已完成，用时 %1</translation></message>
<message><source>Help beside the console</source><translation>在控制台旁显示帮助</translation></message>
<message><source>Ruby starts afresh, without your variables and methods.</source><translation>Ruby 将重新启动，之前定义的变量和方法不再保留。</translation></message>
<message><source>Run</source><translation>运行</translation></message>
<message><source>Run a script on %1</source><translation>在 %1 上运行脚本</translation></message>
<message><source>Run a script…</source><translation>运行脚本…</translation></message>
<message><source>Running %1</source><translation>正在运行 %1</translation></message>
<message><source>Running…</source><translation>正在运行…</translation></message>
<message><source>Shell scripts (*.rb *.txt *.hbase);;All files (*)</source><translation>Shell 脚本 (*.rb *.txt *.hbase);;所有文件 (*)</translation></message>
<message><source>Stop</source><translation>停止</translation></message>
<message><source>Stopped after %1</source><translation>已停止，用时 %1</translation></message>
<message><source>The statement is unfinished: go on, or press Esc to drop it</source><translation>语句尚未结束：请继续输入，或按 Esc 放弃</translation></message>
<message><source>not open</source><translation>未打开</translation></message>
<message><source>only the last %1 lines are kept</source><translation>仅保留最后 %1 行</translation></message>
<message><source>opening…</source><translation>正在打开…</translation></message>
<message><source>the rest of what is running</source><translation>尚未运行完的内容</translation></message>
</context><context><name>rl::console::HelpPane</name>
<message><source>Add a line</source><translation>换行</translation></message>
<message><source>All commands</source><translation>所有命令</translation></message>
<message><source>Cells</source><translation>单元格</translation></message>
<message><source>Commands</source><translation>命令</translation></message>
<message><source>Complete a word</source><translation>补全单词</translation></message>
<message><source>Earlier statements</source><translation>历史语句</translation></message>
<message><source>Examples</source><translation>示例</translation></message>
<message><source>General</source><translation>通用</translation></message>
<message><source>Help</source><translation>帮助</translation></message>
<message><source>Namespaces</source><translation>命名空间</translation></message>
<message><source>Options</source><translation>选项</translation></message>
<message><source>Regions</source><translation>Region</translation></message>
<message><source>Snapshots</source><translation>快照</translation></message>
<message><source>Stop</source><translation>停止</translation></message>
<message><source>Tables</source><translation>表</translation></message>
</context><context><name>rl::console::Output</name>
<message><source>Console output</source><translation>控制台输出</translation></message>
<message><source>Type HBase shell commands below, such as list or help.</source><translation>在下方输入 HBase Shell 命令，如 list 或 help。</translation></message>
<message><source>… %1 lines in all</source><translation>… 共 %1 行</translation></message>
</context><context><name>rl::console::Prompt</name>
<message><source>Shell command</source><translation>Shell 命令</translation></message>
</context><context><name>rl::console::Questions</name>
<message><source>Alter</source><translation>修改</translation></message>
<message><source>Alter table</source><translation>修改表</translation></message>
<message><source>Compact</source><translation>执行</translation></message>
<message><source>Delete</source><translation>删除</translation></message>
<message><source>Delete by prefix</source><translation>按前缀删除</translation></message>
<message><source>Delete snapshot</source><translation>删除快照</translation></message>
<message><source>Disable</source><translation>禁用</translation></message>
<message><source>Disable table</source><translation>禁用表</translation></message>
<message><source>Drop</source><translation>删除</translation></message>
<message><source>Drop namespace</source><translation>删除命名空间</translation></message>
<message><source>Drop table</source><translation>删除表</translation></message>
<message><source>Every read and write fails until the table is enabled again. Its data stays.</source><translation>重新启用之前，对该表的所有读写都会失败。数据会保留。</translation></message>
<message><source>Every row is deleted, and the splits too: one region is left. truncate_preserve would keep them.</source><translation>将删除所有行和分区点，只剩一个 Region。使用 truncate_preserve 可保留分区点。</translation></message>
<message><source>Every row is deleted. The families and the splits stay.</source><translation>将删除所有行。列族和分区点会保留。</translation></message>
<message><source>Everything written to the table since the snapshot %1 is lost.</source><translation>快照 %1 之后写入该表的所有内容都会丢失。</translation></message>
<message><source>Major compaction</source><translation>Major Compaction</translation></message>
<message><source>Restore</source><translation>恢复</translation></message>
<message><source>Restore snapshot</source><translation>恢复快照</translation></message>
<message><source>Store files are rewritten, which keeps the disks busy. Deleted, expired and surplus versions are removed for good.</source><translation>将重写 StoreFile，期间磁盘 I/O 较高。已删除、已过期和超出版本数的数据会被永久清除。</translation></message>
<message><source>The namespace and its settings are deleted. It must hold no tables.</source><translation>将删除该命名空间及其设置。其中不能有任何表。</translation></message>
<message><source>The prefix is empty, so this deletes from every row of the table.</source><translation>前缀为空，删除将作用于表中的所有行。</translation></message>
<message><source>The table and every row in it are deleted.</source><translation>将删除该表及其所有行。</translation></message>
<message><source>The table can no longer be put back to it.</source><translation>删除后，表将无法再恢复到该快照。</translation></message>
<message><source>This deletes from every row whose key starts with %1.</source><translation>删除将作用于行键以 %1 开头的所有行。</translation></message>
<message><source>Truncate</source><translation>清空</translation></message>
<message><source>Truncate table</source><translation>清空表</translation></message>
</context><context><name>rl::console::Runner</name>
<message><source> … and %1 more</source><translation> … 另有 %1</translation></message>
<message><source>Console: %1</source><translation>控制台：%1</translation></message>
<message><source>Run the &amp;rest without questions or snapshots</source><translation>运行剩余部分，不再询问，也不创建快照(&amp;R)</translation></message>
<message><source>Run the rest without questions or snapshots</source><translation>运行剩余部分，不再询问，也不创建快照</translation></message>
<message><source>Running %1</source><translation>正在运行 %1</translation></message>
</context>
</TS>
