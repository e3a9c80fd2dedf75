<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 closed the connection.</source><translation>%1 关闭了连接。</translation></message>
<message><source>%1 did not answer in time.</source><translation>%1 响应超时。</translation></message>
<message><source>%1 does not answer as ZooKeeper does. Check the port.</source><translation>%1 的响应不像 ZooKeeper。请检查端口。</translation></message>
<message><source>%1 does not answer as a web service does. Check the port.</source><translation>%1 的响应不像 Web 服务。请检查端口。</translation></message>
<message><source>%1 is not a SOCKS5 proxy that works without a password.</source><translation>%1 不是免密码的 SOCKS5 代理。</translation></message>
<message><source>'%1' is not HOST:PORT with a port from 1 to 65535.</source><translation>“%1”不是 HOST:PORT 的形式（端口为 1 到 65535）。</translation></message>
<message><source>'%1' is not a host's name or address.</source><translation>“%1”不是主机名或地址。</translation></message>
<message><source>Cannot connect to %1: %2.</source><translation>无法连接到 %1：%2。</translation></message>
<message><source>Cannot open a network connection: %1.</source><translation>无法建立网络连接：%1。</translation></message>
<message><source>Cannot resolve the host name %1: %2. Check it, or map it to an address under 'hosts' in the profile.</source><translation>无法解析主机名 %1：%2。请检查主机名，或在连接配置的“hosts”下将它映射到一个地址。</translation></message>
<message><source>Name at least one host, as HOST or HOST:PORT.</source><translation>请至少指定一台主机，写作 HOST 或 HOST:PORT。</translation></message>
<message><source>TLS with %1 failed: %2. Check that the server has TLS on, and that 'certificate' under 'tls' is one that it accepts from this host.</source><translation>与 %1 的 TLS 握手失败：%2。请确认服务器已启用 TLS，且接受本机使用“tls”下“certificate”指定的证书。</translation></message>
<message><source>The certificate of %1 is not trusted: %2. Check 'authority' under 'tls'.</source><translation>%1 的证书不受信任：%2。请检查“tls”下的“authority”。</translation></message>
<message><source>The connection to %1 broke: %2.</source><translation>与 %1 的连接已中断：%2。</translation></message>
<message><source>The file %1 ('%2' under 'tls') cannot be used: %3. It must be PEM, without a password.</source><translation>无法使用文件 %1（“tls”下的“%2”）：%3。文件必须是不带密码的 PEM 格式。</translation></message>
<message><source>The host %1 has no address.</source><translation>主机 %1 没有地址。</translation></message>
<message><source>The name server did not resolve %1 in time.</source><translation>DNS 解析 %1 超时。</translation></message>
<message><source>The proxy %1 cannot reach %2 (SOCKS5 reply %3).</source><translation>代理 %1 无法连接到 %2（SOCKS5 响应码 %3）。</translation></message>
<message><source>The proxy cannot be used. %1</source><translation>代理不可用。%1</translation></message>
<message><source>ZooKeeper at %1 answered with error %2 for %3.</source><translation>%1 上的 ZooKeeper 对 %3 返回了错误 %2。</translation></message>
<message><source>ZooKeeper at %1 does not let us read %2.</source><translation>%1 上的 ZooKeeper 不允许读取 %2。</translation></message>
</context>
</TS>
