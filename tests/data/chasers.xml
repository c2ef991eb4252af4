<bulletml>
  <!-- Every bullet runs commands in every step. -->
  <action label="top"><repeat><times>99999</times><action>
    <repeat><times>15</times><action>
      <fire><direction type="sequence">24.3</direction><speed>2</speed><bulletRef label="chaser"><param>40</param></bulletRef></fire>
    </action></repeat>
    <wait>1</wait>
  </action></repeat></action>
  <bullet label="chaser"><action><repeat><times>120</times><actionRef label="steer"><param>$1 + 20 * $rank</param></actionRef></repeat><vanish/></action></bullet>
  <action label="steer">
    <changeDirection><direction type="aim">10 * $rand - 5</direction><term>$1</term></changeDirection>
    <wait>1</wait>
  </action>
</bulletml>
