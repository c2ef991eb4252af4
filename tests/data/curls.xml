<bulletml>
  <!-- Every bullet turns and changes its speed all the time. -->
  <action label="top"><repeat><times>99999</times><action>
    <repeat><times>12</times><action>
      <fire><direction type="sequence">30.7</direction><bulletRef label="curl"><param>2 + $rank</param></bulletRef></fire>
    </action></repeat>
    <wait>2</wait>
  </action></repeat></action>
  <bullet label="curl"><speed>1.5</speed><action><repeat><times>10</times><action>
    <changeDirection><direction type="sequence">$1</direction><term>12</term></changeDirection>
    <changeSpeed><speed>$1 * 0.8</speed><term>10</term></changeSpeed>
    <wait>12</wait>
    <changeDirection><direction type="sequence">-$1 * 0.9</direction><term>12</term></changeDirection>
    <changeSpeed><speed>0.8 + $rand</speed><term>10</term></changeSpeed>
    <wait>12</wait>
  </action></repeat><vanish/></action></bullet>
</bulletml>
