<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 closed the connection.</source><translation type="unfinished"/></message>
<message><source>%1 did not answer in time.</source><translation type="unfinished"/></message>
<message><source>%1 does not answer as ZooKeeper does. Check the port.</source><translation type="unfinished"/></message>
<message><source>%1 does not answer as a web service does. Check the port.</source><translation type="unfinished"/></message>
<message><source>%1 is not a SOCKS5 proxy that works without a password.</source><translation type="unfinished"/></message>
<message><source>'%1' is not HOST:PORT with a port from 1 to 65535.</source><translation type="unfinished"/></message>
<message><source>'%1' is not a host's name or address.</source><translation type="unfinished"/></message>
<message><source>Cannot connect to %1: %2.</source><translation type="unfinished"/></message>
<message><source>Cannot open a network connection: %1.</source><translation type="unfinished"/></message>
<message><source>Cannot resolve the host name %1: %2. Check it, or map it to an address under 'hosts' in the profile.</source><translation type="unfinished"/></message>
<message><source>Name at least one host, as HOST or HOST:PORT.</source><translation type="unfinished"/></message>
<message><source>TLS with %1 failed: %2. Check that the server has TLS on, and that 'certificate' under 'tls' is one that it accepts from this host.</source><translation type="unfinished"/></message>
<message><source>The certificate of %1 is not trusted: %2. Check 'authority' under 'tls'.</source><translation type="unfinished"/></message>
<message><source>The connection to %1 broke: %2.</source><translation type="unfinished"/></message>
<message><source>The file %1 ('%2' under 'tls') cannot be used: %3. It must be PEM, without a password.</source><translation type="unfinished"/></message>
<message><source>The host %1 has no address.</source><translation type="unfinished"/></message>
<message><source>The name server did not resolve %1 in time.</source><translation type="unfinished"/></message>
<message><source>The proxy %1 cannot reach %2 (SOCKS5 reply %3).</source><translation type="unfinished"/></message>
<message><source>The proxy cannot be used. %1</source><translation type="unfinished"/></message>
<message><source>ZooKeeper at %1 answered with error %2 for %3.</source><translation type="unfinished"/></message>
<message><source>ZooKeeper at %1 does not let us read %2.</source><translation type="unfinished"/></message>
</context>
</TS>
