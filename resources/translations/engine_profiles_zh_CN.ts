<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 belongs under %2, indented.</source><translation type="unfinished"/></message>
<message><source>%1 has a local index of Phoenix. Splitting or merging its regions can abort the region servers, as it does with Phoenix 5.2.1 on HBase 2.6.4. If your releases are known to manage it, give --override-phoenix.</source><translation type="unfinished"/></message>
<message><source>%1 has format version %2, and this RegionLens reads up to version %3. Use a later release.</source><translation type="unfinished"/></message>
<message><source>%1 holds no setting of HBase. Choose the cluster's hbase-site.xml.</source><translation type="unfinished"/></message>
<message><source>%1 is a Phoenix table. Change it through Phoenix, which maintains its indexes and its catalogue. To change it here all the same, override this when the window asks, or give --override-phoenix.</source><translation type="unfinished"/></message>
<message><source>%1 is larger than the limit of %2 bytes.</source><translation type="unfinished"/></message>
<message><source>%1 is not a file that you can read.</source><translation type="unfinished"/></message>
<message><source>%1 is read-only. To change anything, unlock it in the File menu.</source><translation type="unfinished"/></message>
<message><source>%1 must be true or false, or have its settings indented beneath it.</source><translation type="unfinished"/></message>
<message><source>%1 needs one value. Put it in quotes if it starts with #.</source><translation type="unfinished"/></message>
<message><source>%1 uses %2, for which the file gives no value.</source><translation type="unfinished"/></message>
<message><source>%1, line %2: %3</source><translation type="unfinished"/></message>
<message><source>%1, line %2: This is not UTF-8 text. Save the file as UTF-8.</source><translation type="unfinished"/></message>
<message><source>%1, line %2: This is not valid XML. %3</source><translation type="unfinished"/></message>
<message><source>--data needs a directory.</source><translation type="unfinished"/></message>
<message><source>--profile needs a name.</source><translation type="unfinished"/></message>
<message><source>A private key needs its certificate.</source><translation type="unfinished"/></message>
<message><source>A profile needs a name.</source><translation type="unfinished"/></message>
<message><source>Another process is changing %1. Try again.</source><translation type="unfinished"/></message>
<message><source>Cannot read %1: %2.</source><translation type="unfinished"/></message>
<message><source>Cannot write %1. Check that its folder is writable and that the disk has room.</source><translation type="unfinished"/></message>
<message><source>Cannot write %1: %2.</source><translation type="unfinished"/></message>
<message><source>Export %1 to a PEM file, and choose that.</source><translation type="unfinished"/></message>
<message><source>Give either %1 or %2, not both.</source><translation type="unfinished"/></message>
<message><source>Give either zookeeper or registry, not both.</source><translation type="unfinished"/></message>
<message><source>Give the path of the file, not its content. A profile holds no secret.</source><translation type="unfinished"/></message>
<message><source>Give the proxy as HOST:PORT alone. A profile holds no password.</source><translation type="unfinished"/></message>
<message><source>Leave out enabled. To turn %1 off, write "%1: false".</source><translation type="unfinished"/></message>
<message><source>Local is the name of the embedded store. Give the cluster another.</source><translation type="unfinished"/></message>
<message><source>Merge keys are not supported. Write the settings out.</source><translation type="unfinished"/></message>
<message><source>Name the hosts of the cluster's ZooKeeper, or of its registry.</source><translation type="unfinished"/></message>
<message><source>Read files</source><translation type="unfinished"/></message>
<message><source>The cluster uses Kerberos: run kinit first, or choose your keytab.</source><translation type="unfinished"/></message>
<message><source>The colour %1 is not of the form "#rrggbb", such as "#2563eb".</source><translation type="unfinished"/></message>
<message><source>The file asks for less protection than you chose, and your choice stays.</source><translation type="unfinished"/></message>
<message><source>The file does not ask for Kerberos, but it stays on.</source><translation type="unfinished"/></message>
<message><source>The file does not ask for TLS, but it stays on.</source><translation type="unfinished"/></message>
<message><source>The file includes %1, which was not read.</source><translation type="unfinished"/></message>
<message><source>The file must hold one YAML document. Remove this line.</source><translation type="unfinished"/></message>
<message><source>The file must hold the keys version and profiles.</source><translation type="unfinished"/></message>
<message><source>The file names no ZooKeeper quorum, which to HBase means localhost. If the cluster runs elsewhere, type its host.</source><translation type="unfinished"/></message>
<message><source>The host %1 is mapped twice.</source><translation type="unfinished"/></message>
<message><source>The key %1 is given twice.</source><translation type="unfinished"/></message>
<message><source>The parent znode is a path such as /hbase, not '%1'.</source><translation type="unfinished"/></message>
<message><source>The profile %1 is no longer in %2.</source><translation type="unfinished"/></message>
<message><source>The profile %1 is of the kind %2, which this version of RegionLens cannot open.</source><translation type="unfinished"/></message>
<message><source>The profile %1 is read-only. To change anything, turn that off in the profile.</source><translation type="unfinished"/></message>
<message><source>The profile %1 needs the full path of its store's directory.</source><translation type="unfinished"/></message>
<message><source>The profile Local cannot be removed.</source><translation type="unfinished"/></message>
<message><source>The profile Local cannot be renamed. Add another profile instead.</source><translation type="unfinished"/></message>
<message><source>The profile name %1 holds a control character.</source><translation type="unfinished"/></message>
<message><source>The protection is authentication, integrity or privacy, not '%1'.</source><translation type="unfinished"/></message>
<message><source>The timeout must be from 0.1 to 3600 seconds, not '%1'.</source><translation type="unfinished"/></message>
<message><source>There is already a profile named %1.</source><translation type="unfinished"/></message>
<message><source>There is no file %1.</source><translation type="unfinished"/></message>
<message><source>There is no profile named %1 in %2. The profiles are: %3.</source><translation type="unfinished"/></message>
<message><source>This change would break %1 the way it is written, so the file is unchanged. Edit it by hand.</source><translation type="unfinished"/></message>
<message><source>This is a server's file. If the cluster asks for a certificate, choose your own.</source><translation type="unfinished"/></message>
<message><source>This is not valid YAML: %1.</source><translation type="unfinished"/></message>
<message><source>Write %1 as %2.</source><translation type="unfinished"/></message>
<message><source>Write '%1' as the advertised name, '=', and what to dial: rs1.internal = 10.0.0.7</source><translation type="unfinished"/></message>
<message><source>Write each host as HOST or HOST:PORT, with no space.</source><translation type="unfinished"/></message>
<message><source>hosts needs a line "ADVERTISED: DIALLED" for each host, indented beneath it.</source><translation type="unfinished"/></message>
<message><source>profiles must be a list, each entry starting with "- name:".</source><translation type="unfinished"/></message>
<message><source>read_only must be true or false.</source><translation type="unfinished"/></message>
<message><source>version must be a whole number, such as %1.</source><translation type="unfinished"/></message>
</context>
</TS>
