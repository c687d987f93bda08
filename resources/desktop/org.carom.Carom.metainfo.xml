<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.carom.Carom</id>
  <name>Carom</name>
  <summary>Explore distances, collisions and bounces</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Carom authors</developer_name>
  <description>
    <p>
      Carom is a geometry workbench. Drag points, walls and balls, and see distances, collisions
      and bounces update, with the formulas beside them.
    </p>
    <ul>
      <li>Export a figure as SVG, PDF, PNG or TikZ</li>
      <li>Open a Tiled, LDtk, Godot 4 or SVG level</li>
      <li>Find where a player leaks out, cannot fit, or snags</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.carom.Carom.desktop</launchable>
  <provides>
    <binary>carom</binary>
    <mediatype>application/x-carom</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
