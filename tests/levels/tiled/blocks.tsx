<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="blocks" tilewidth="10" tileheight="10" tilecount="6" columns="3" margin="1" spacing="2">
 <image source="blocks.png" width="36" height="24"/>
 <tile id="1">
  <objectgroup><object id="1" x="1" y="2" width="3" height="1"/></objectgroup>
 </tile>
 <tile id="2" type="Ladder">
  <objectgroup><object id="1" x="0" y="0" width="10" height="10"/></objectgroup>
 </tile>
 <tile id="3">
  <properties><property name="Collides" value="true"/><property name="oneWay" type="bool" value="true"/></properties>
 </tile>
 <tile id="4">
  <objectgroup><object id="1" x="0" y="0" width="10" height="10"><ellipse/></object></objectgroup>
 </tile>
</tileset>
