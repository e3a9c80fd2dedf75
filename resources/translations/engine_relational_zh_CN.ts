<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 has no primary key. Rows that share a row key replace each other.</source><translation>%1 没有主键。行键相同的行会互相覆盖。</translation></message>
<message><source>%1 is not an SQLite database.</source><translation>%1 不是 SQLite 数据库。</translation></message>
<message><source>A MySQL address takes no option '%1', only user, socket, sslmode and sslrootcert.</source><translation>MySQL 地址不接受选项“%1”，只接受 user、socket、sslmode 和 sslrootcert。</translation></message>
<message><source>A database's address starts with postgresql://, mysql:// or sqlite:.</source><translation>数据库地址应以 postgresql://、mysql:// 或 sqlite: 开头。</translation></message>
<message><source>Cannot log in to %1: %2</source><translation>无法登录 %1：%2</translation></message>
<message><source>Cannot open the database %1: %2.</source><translation>无法打开数据库 %1：%2。</translation></message>
<message><source>Give one query that returns rows, such as a SELECT. An import never changes the database.</source><translation>请给出一条返回行的查询，如 SELECT。导入不会修改数据库。</translation></message>
<message><source>MySQL rounds the FLOAT column %1 to six digits. To get all of them, select it with + 0e0.</source><translation>MySQL 会将 FLOAT 列 %1 舍入到六位有效数字。如需全部位数，请在查询时加上 + 0e0。</translation></message>
<message><source>Take the password out of the address, where other programs and logs could see it. The window has a field for it; on the command line, set PGPASSWORD or MYSQL_PWD. An @ that follows no password is written %1.</source><translation>请从地址中去掉密码，以免被其他程序和日志看到。窗口中有专门的密码输入框；在命令行中请设置 PGPASSWORD 或 MYSQL_PWD。不是跟在密码之后的 @ 请写作 %1。</translation></message>
<message><source>The columns of %1 have just changed.</source><translation>%1 的列刚刚发生了变化。</translation></message>
<message><source>The connection to %1 broke: %2</source><translation>与 %1 的连接已中断：%2</translation></message>
<message><source>The database %1 asks for a password. Type it in the window, or set MYSQL_PWD.</source><translation>数据库 %1 需要密码。请在窗口中输入，或设置 MYSQL_PWD。</translation></message>
<message><source>The database %1 asks for a password. Type it in the window, or set PGPASSWORD.</source><translation>数据库 %1 需要密码。请在窗口中输入，或设置 PGPASSWORD。</translation></message>
<message><source>The database %1 did not answer in time.</source><translation>数据库 %1 响应超时。</translation></message>
<message><source>The database %1 has no table %2. It has: %3.</source><translation>数据库 %1 中没有表 %2。现有的表：%3。</translation></message>
<message><source>The database %1 offers no TLS, which sslmode asks for.</source><translation>sslmode 要求 TLS，但数据库 %1 不提供。</translation></message>
<message><source>The database %1 says: %2</source><translation>数据库 %1 返回：%2</translation></message>
<message><source>The database %1 shows no tables.</source><translation>数据库 %1 中没有可见的表。</translation></message>
<message><source>The primary key has several columns. The last column, %1, joins them.</source><translation>主键由多列组成。最后一列 %1 是它们拼接的结果。</translation></message>
<message><source>Too many files are open.</source><translation>打开的文件过多。</translation></message>
<message><source>sslmode is one of disable, prefer, require and verify-full.</source><translation>sslmode 应为 disable、prefer、require、verify-full 之一。</translation></message>
</context>
</TS>
