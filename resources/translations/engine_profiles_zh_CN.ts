<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 belongs under %2, indented.</source><translation>%1 应缩进写在 %2 之下。</translation></message>
<message><source>%1 has a local index of Phoenix. Splitting or merging its regions can abort the region servers, as it does with Phoenix 5.2.1 on HBase 2.6.4. If your releases are known to manage it, start the program with --override-phoenix.</source><translation>%1 带有 Phoenix 本地索引。拆分或合并其 Region 可能导致 RegionServer 中止，Phoenix 5.2.1 搭配 HBase 2.6.4 时即是如此。如果确认所用版本没有此问题，请在启动程序时指定 --override-phoenix。</translation></message>
<message><source>%1 has format version %2, and this RegionLens reads up to version %3. Use a later release.</source><translation>%1 的格式版本为 %2，而此 RegionLens 最高只能读取版本 %3。请使用更高版本。</translation></message>
<message><source>%1 holds no setting of HBase. Choose the cluster's hbase-site.xml.</source><translation>%1 中没有 HBase 的配置项。请选择集群的 hbase-site.xml。</translation></message>
<message><source>%1 is a Phoenix table. Change it through Phoenix, which maintains its indexes and its catalogue. To change it directly all the same, agree when the window asks, or start the program with --override-phoenix.</source><translation>%1 是 Phoenix 表。请通过 Phoenix 修改，由它维护索引和系统目录。如果仍要直接修改，请在窗口询问时确认，或在启动程序时指定 --override-phoenix。</translation></message>
<message><source>%1 is larger than the limit of %2 bytes.</source><translation>%1 超过了 %2 字节的上限。</translation></message>
<message><source>%1 is not a file that you can read.</source><translation>%1 不是可读的文件。</translation></message>
<message><source>%1 is read-only. To change anything, unlock it in the File menu.</source><translation>%1 为只读。如需更改，请在“文件”菜单中解锁。</translation></message>
<message><source>%1 must be true or false, or have its settings indented beneath it.</source><translation>%1 应为 true 或 false，或在其下缩进写出各项设置。</translation></message>
<message><source>%1 needs one value. Put it in quotes if it starts with #.</source><translation>%1 需要一个值。如果值以 # 开头，请加上引号。</translation></message>
<message><source>%1 uses %2, for which the file gives no value.</source><translation>%1 用到了 %2，但文件中没有给出它的值。</translation></message>
<message><source>%1, line %2: %3</source><translation>%1 第 %2 行：%3</translation></message>
<message><source>%1, line %2: This is not UTF-8 text. Save the file as UTF-8.</source><translation>%1 第 %2 行：这不是 UTF-8 文本。请将文件保存为 UTF-8。</translation></message>
<message><source>%1, line %2: This is not valid XML. %3</source><translation>%1 第 %2 行：这不是有效的 XML。%3</translation></message>
<message><source>--data needs a directory.</source><translation>--data 需要一个目录。</translation></message>
<message><source>--profile needs a name.</source><translation>--profile 需要一个名称。</translation></message>
<message><source>A private key needs its certificate.</source><translation>私钥需要配套的证书。</translation></message>
<message><source>A profile needs a name.</source><translation>连接配置需要名称。</translation></message>
<message><source>Another process is changing %1. Try again.</source><translation>另一个进程正在修改 %1。请重试。</translation></message>
<message><source>Cannot read %1: %2.</source><translation>无法读取 %1：%2。</translation></message>
<message><source>Cannot write %1. Check that its folder is writable and that the disk has room.</source><translation>无法写入 %1。请确认其文件夹可写，且磁盘有剩余空间。</translation></message>
<message><source>Export %1 to a PEM file, and choose that.</source><translation>请将 %1 导出为 PEM 文件，再选择该文件。</translation></message>
<message><source>Give either %1 or %2, not both.</source><translation>%1 和 %2 只能指定其一。</translation></message>
<message><source>Give either zookeeper or registry, not both.</source><translation>zookeeper 和 registry 只能指定其一。</translation></message>
<message><source>Give the path of the file, not its content. A profile holds no secret.</source><translation>请给出文件的路径，而不是其内容。连接配置中不保存机密信息。</translation></message>
<message><source>Give the proxy as HOST:PORT alone. A profile holds no password.</source><translation>代理只需写 HOST:PORT。连接配置中不保存密码。</translation></message>
<message><source>Leave out enabled. To turn %1 off, write "%1: false".</source><translation>请去掉 enabled。如需关闭 %1，请写 "%1: false"。</translation></message>
<message><source>Local is the name of the embedded store. Give the cluster another.</source><translation>Local 是内嵌存储的名称。请为集群另取一个名称。</translation></message>
<message><source>Merge keys are not supported. Write the settings out.</source><translation>不支持 YAML 合并键。请逐项写出设置。</translation></message>
<message><source>Name the hosts of the cluster's ZooKeeper, or of its registry.</source><translation>请指定集群的 ZooKeeper 或 Master Registry 的主机。</translation></message>
<message><source>Read files</source><translation>读取文件</translation></message>
<message><source>The cluster uses Kerberos: run kinit first, or choose your keytab.</source><translation>集群使用 Kerberos：请先运行 kinit，或选择你的 keytab。</translation></message>
<message><source>The colour %1 is not of the form "#rrggbb", such as "#2563eb".</source><translation>颜色 %1 不是 "#rrggbb" 的形式（如 "#2563eb"）。</translation></message>
<message><source>The file asks for less protection than you chose, and your choice stays.</source><translation>文件要求的保护级别低于你的选择，仍保留你的选择。</translation></message>
<message><source>The file does not ask for Kerberos, but it stays on.</source><translation>文件未要求 Kerberos，但 Kerberos 仍保持开启。</translation></message>
<message><source>The file does not ask for TLS, but it stays on.</source><translation>文件未要求 TLS，但 TLS 仍保持开启。</translation></message>
<message><source>The file includes %1, which was not read.</source><translation>该文件引用了 %1，但未读取它。</translation></message>
<message><source>The file must hold one YAML document. Remove this line.</source><translation>文件只能包含一个 YAML 文档。请删除此行。</translation></message>
<message><source>The file must hold the keys version and profiles.</source><translation>文件必须包含 version 和 profiles 两个键。</translation></message>
<message><source>The file names no ZooKeeper quorum, which to HBase means localhost. If the cluster runs elsewhere, type its host.</source><translation>文件未指定 ZooKeeper 地址，HBase 会将其视为 localhost。如果集群在别处运行，请输入其主机。</translation></message>
<message><source>The host %1 is mapped twice.</source><translation>主机 %1 被映射了两次。</translation></message>
<message><source>The key %1 is given twice.</source><translation>键 %1 出现了两次。</translation></message>
<message><source>The parent znode is a path such as /hbase, not '%1'.</source><translation>父 znode 应为 /hbase 这样的路径，实为“%1”。</translation></message>
<message><source>The profile %1 is no longer in %2.</source><translation>连接配置 %1 已不在 %2 中。</translation></message>
<message><source>The profile %1 is of the kind %2, which this version of RegionLens cannot open.</source><translation>连接配置 %1 的类型为 %2，此版本的 RegionLens 无法打开。</translation></message>
<message><source>The profile %1 is read-only. To change anything, turn that off in the profile.</source><translation>连接配置 %1 为只读。如需更改，请在连接配置中关闭只读。</translation></message>
<message><source>The profile %1 needs the full path of its store's directory.</source><translation>连接配置 %1 需要其存储目录的完整路径。</translation></message>
<message><source>The profile Local cannot be removed.</source><translation>连接配置 Local 不能移除。</translation></message>
<message><source>The profile Local cannot be renamed. Add another profile instead.</source><translation>连接配置 Local 不能重命名。请另外添加一个连接配置。</translation></message>
<message><source>The profile name %1 holds a control character.</source><translation>连接配置名称 %1 含有控制字符。</translation></message>
<message><source>The protection is authentication, integrity or privacy, not '%1'.</source><translation>保护级别应为 authentication、integrity 或 privacy，实为“%1”。</translation></message>
<message><source>The timeout must be from 0.1 to 3600 seconds, not '%1'.</source><translation>超时时间应在 0.1 到 3600 秒之间，实为“%1”。</translation></message>
<message><source>There is already a profile named %1.</source><translation>名为 %1 的连接配置已存在。</translation></message>
<message><source>There is no file %1.</source><translation>文件 %1 不存在。</translation></message>
<message><source>There is no profile named %1 in %2. The profiles are: %3.</source><translation>%2 中没有名为 %1 的连接配置。现有的连接配置：%3。</translation></message>
<message><source>This change would break %1 the way it is written, so the file is unchanged. Edit it by hand.</source><translation>按 %1 现在的写法，此更改会破坏该文件，因此未做改动。请手动编辑。</translation></message>
<message><source>This is a server's file. If the cluster asks for a certificate, choose your own.</source><translation>这是服务器端的配置文件。如果集群要求证书，请选择你自己的证书。</translation></message>
<message><source>This is not valid YAML: %1.</source><translation>这不是有效的 YAML：%1。</translation></message>
<message><source>Write %1 as %2.</source><translation>请将 %1 写作 %2。</translation></message>
<message><source>Write '%1' as the advertised name, '=', and what to dial: rs1.internal = 10.0.0.7</source><translation>请将“%1”写成“集群公布的主机名 = 实际连接的地址”：rs1.internal = 10.0.0.7</translation></message>
<message><source>Write each host as HOST or HOST:PORT, with no space.</source><translation>每台主机请写作 HOST 或 HOST:PORT，不含空格。</translation></message>
<message><source>hosts needs a line "ADVERTISED: DIALLED" for each host, indented beneath it.</source><translation>hosts 下需为每台主机缩进写一行“公布的主机名: 实际连接的地址”。</translation></message>
<message><source>profiles must be a list, each entry starting with "- name:".</source><translation>profiles 必须是列表，每项以“- name:”开头。</translation></message>
<message><source>read_only must be true or false.</source><translation>read_only 应为 true 或 false。</translation></message>
<message><source>version must be a whole number, such as %1.</source><translation>version 应为整数，如 %1。</translation></message>
</context>
</TS>
