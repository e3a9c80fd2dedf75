<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 has no primary key. Rows that share a row key replace each other.</source><translation type="unfinished"/></message>
<message><source>%1 is not an SQLite database.</source><translation type="unfinished"/></message>
<message><source>A MySQL address takes no option '%1', only user, socket, sslmode and sslrootcert.</source><translation type="unfinished"/></message>
<message><source>A database's address starts with postgresql://, mysql:// or sqlite:.</source><translation type="unfinished"/></message>
<message><source>Cannot log in to %1: %2</source><translation type="unfinished"/></message>
<message><source>Cannot open the database %1: %2.</source><translation type="unfinished"/></message>
<message><source>Give one query that returns rows, such as a SELECT. An import never changes the database.</source><translation type="unfinished"/></message>
<message><source>MySQL rounds the FLOAT column %1 to six digits. To get all of them, select it with + 0e0.</source><translation type="unfinished"/></message>
<message><source>Take the password out of the address, where other programs and logs could see it. The window has a field for it; on the command line, set PGPASSWORD or MYSQL_PWD. An @ that follows no password is written %1.</source><translation type="unfinished"/></message>
<message><source>The columns of %1 have just changed.</source><translation type="unfinished"/></message>
<message><source>The connection to %1 broke: %2</source><translation type="unfinished"/></message>
<message><source>The database %1 asks for a password. Type it in the window, or set MYSQL_PWD.</source><translation type="unfinished"/></message>
<message><source>The database %1 asks for a password. Type it in the window, or set PGPASSWORD.</source><translation type="unfinished"/></message>
<message><source>The database %1 did not answer in time.</source><translation type="unfinished"/></message>
<message><source>The database %1 has no table %2. It has: %3.</source><translation type="unfinished"/></message>
<message><source>The database %1 offers no TLS, which sslmode asks for.</source><translation type="unfinished"/></message>
<message><source>The database %1 says: %2</source><translation type="unfinished"/></message>
<message><source>The database %1 shows no tables.</source><translation type="unfinished"/></message>
<message><source>The primary key has several columns. The last column, %1, joins them.</source><translation type="unfinished"/></message>
<message><source>Too many files are open.</source><translation type="unfinished"/></message>
<message><source>sslmode is one of disable, prefer, require and verify-full.</source><translation type="unfinished"/></message>
</context>
</TS>
