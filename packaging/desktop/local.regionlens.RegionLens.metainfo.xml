<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no domain or web site: so the id starts with "local", and there is no url or screenshot. -->
<component type="desktop-application">
  <id>local.regionlens.RegionLens</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0</project_license>
  <name>RegionLens</name>
  <summary>Workbench for Apache HBase</summary>
  <summary xml:lang="zh_CN">Apache HBase 桌面工作台</summary>
  <description>
    <p>
      RegionLens shows what is in an HBase table, where it is hot, and what row key and splits it should have had. It
      embeds a region engine, so it works with no set-up, and speaks HBase's own protocol to clusters, with no JVM.
    </p>
    <p xml:lang="zh_CN">RegionLens 帮你看清 HBase 表里有什么、热点在哪里，以及行键和预分区该如何设计。它内嵌 Region 引擎，开箱即用；也能通过 HBase 原生协议直连集群，无需 JVM。</p>
    <ul>
      <li>Browse and edit cells and their versions</li>
      <li xml:lang="zh_CN">浏览和编辑单元格及其历史版本</li>
      <li>See a row key's heatmap before the table exists</li>
      <li xml:lang="zh_CN">建表之前就能看到行键的热力图</li>
      <li>Find and cure hotspots</li>
      <li xml:lang="zh_CN">定位并消除热点</li>
      <li>Tune column families by measurement</li>
      <li xml:lang="zh_CN">根据实测结果调优列族</li>
      <li>Import, export and copy tables, and query them in HBase's shell language or in SQL</li>
      <li xml:lang="zh_CN">导入、导出和复制表，并用 HBase Shell 或 SQL 查询</li>
    </ul>
  </description>
  <launchable type="desktop-id">regionlens.desktop</launchable>
  <provides>
    <binary>regionlens</binary>
    <binary>regionlens-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
