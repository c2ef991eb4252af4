<bulletml>
  <!-- Short lives and three generations: references, parameters and births. -->
  <action label="top"><repeat><times>99999</times><action>
    <fire><direction type="sequence">37</direction><speed>3</speed><bulletRef label="first"><param>6</param></bulletRef></fire>
    <wait>1</wait>
  </action></repeat></action>
  <bullet label="first"><action><wait>20</wait>
    <repeat><times>$1</times><action><fireRef label="split"><param>360 / $1</param><param>$1 - 1</param></fireRef></action></repeat>
    <vanish/>
  </action></bullet>
  <fire label="split"><direction type="sequence">$1</direction><speed>1 + $rank</speed>
    <bullet><actionRef label="burst"><param>$2</param></actionRef></bullet>
  </fire>
  <action label="burst"><wait>15 + 10 * $rand</wait>
    <repeat><times>$1</times><action>
      <fire><direction type="sequence">360 / $1</direction><speed>1 + $rand</speed>
        <bullet><action><accel><vertical>1.5</vertical><term>30</term></accel><wait>40</wait><vanish/></action></bullet>
      </fire>
    </action></repeat>
    <vanish/>
  </action>
</bulletml>
