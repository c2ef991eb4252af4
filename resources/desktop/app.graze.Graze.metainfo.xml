<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.graze.Graze</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <name>Graze</name>
  <summary>Play arcade games, design bullet patterns and teach collision detection</summary>
  <summary xml:lang="zh_CN">玩街机游戏、设计弹幕、讲授碰撞检测</summary>
  <description>
    <p>Graze has small arcade games, and an editor in which you make your own bullet patterns and stages. It tells you
      whether they can be survived, and hands them on as a web page or to your own game.</p>
    <p xml:lang="zh_CN">Graze 带有几款街机小游戏，以及一个用来制作弹幕和关卡的编辑器。它会告诉你弹幕能否躲过，还能把作品导出为网页，或放进你自己的游戏。</p>
    <p>Its lab shows how each collision test works, presents a course to a class and marks the students' code.</p>
    <p xml:lang="zh_CN">它的实验室展示每种碰撞检测的原理，可以向全班演示课程，并为学生的代码评分。</p>
  </description>
  <launchable type="desktop-id">graze.desktop</launchable>
  <provides>
    <binary>graze</binary>
    <binary>graze-cli</binary>
    <mediatype>application/x-graze+json</mediatype>
    <mediatype>application/x-bulletml+xml</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.1.0" date="2026-12-30"/>
  </releases>
</component>
