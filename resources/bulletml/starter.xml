<?xml version="1.0"?>
<bulletml>
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire>
          <direction type="sequence">47</direction>
          <speed>2.5</speed>
          <bulletRef label="seed">
            <param>3 + 6 * $rank</param>
          </bulletRef>
        </fire>
        <wait>14</wait>
      </action>
    </repeat>
  </action>

  <bullet label="seed">
    <action>
      <changeSpeed>
        <speed>0</speed>
        <term>50</term>
      </changeSpeed>
      <wait>50</wait>
      <repeat>
        <times>$1</times>
        <action>
          <fire>
            <direction type="sequence">360 / $1</direction>
            <speed>1.6</speed>
            <bullet/>
          </fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
