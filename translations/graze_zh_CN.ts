<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Bindings</name>
    <message>
        <source>Move left</source>
        <translation>向左移动</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>向右移动</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>向上移动</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>向下移动</translation>
    </message>
    <message>
        <source>Move slowly</source>
        <translation>低速移动</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Start or pause</source>
        <translation>开始或暂停</translation>
    </message>
    <message>
        <source>Restart, while paused</source>
        <translation>重新开始（暂停时）</translation>
    </message>
    <message>
        <source>Race the ghost</source>
        <translation>与影子比赛</translation>
    </message>
</context>
<context>
    <name>BodyTool</name>
    <message>
        <source>Move on Parent</source>
        <translation>在父体上移动</translation>
    </message>
    <message>
        <source>Move on the Ground</source>
        <translation>在地面上移动</translation>
    </message>
    <message>
        <source>Put on the Ground</source>
        <translation>放到地面上</translation>
    </message>
    <message>
        <source>Click where “%1” is to stand at this moment. Esc ends this.</source>
        <translation>点击“%1”此刻应在的位置。按 Esc 结束。</translation>
    </message>
    <message>
        <source>Click where a new turret is to stand at this moment. Esc ends this.</source>
        <translation>点击新炮台此刻应在的位置。按 Esc 结束。</translation>
    </message>
    <message>
        <source>Its clip starts at %1 s</source>
        <translation>其片段从 %1 秒开始</translation>
    </message>
    <message>
        <source>%1, %2 from its parent</source>
        <translation>相对父体 %1, %2</translation>
    </message>
</context>
<context>
    <name>BulletML</name>
    <message>
        <source>the entity %1 is not defined in this file, and nothing is ever fetched</source>
        <translation>此文件未定义实体 %1，且程序从不获取外部内容</translation>
    </message>
    <message>
        <source>not well-formed XML: %1</source>
        <translation>XML 格式不正确：%1</translation>
    </message>
    <message>
        <source>elements are nested deeper than the limit of %1</source>
        <translation>元素嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>over the limit of %1 elements</source>
        <translation>元素超过 %1 个的上限</translation>
    </message>
    <message>
        <source>entities are used over the limit of %1 times</source>
        <translation>实体的使用超过 %1 次的上限</translation>
    </message>
    <message>
        <source>unknown encoding %1</source>
        <translation>未知编码 %1</translation>
    </message>
    <message>
        <source>this is not valid %1; the first line must name the file&apos;s encoding, as in &lt;?xml version=&quot;1.0&quot; encoding=&quot;Shift_JIS&quot;?&gt;</source>
        <translation>这不是有效的 %1；首行必须声明文件的编码，如 &lt;?xml version=&quot;1.0&quot; encoding=&quot;Shift_JIS&quot;?&gt;</translation>
    </message>
    <message>
        <source>the text cannot be written as %1, which its first line declares; declare UTF-8 instead</source>
        <translation>文本无法按首行声明的 %1 编码写入；请改为声明 UTF-8</translation>
    </message>
    <message>
        <source>no &lt;%1&gt; has the label %2</source>
        <translation>没有标签为 %2 的 &lt;%1&gt;</translation>
    </message>
    <message>
        <source>no &lt;%1&gt; has the label %2; the nearest is %3</source>
        <translation>没有标签为 %2 的 &lt;%1&gt;；最接近的是 %3</translation>
    </message>
    <message>
        <source>the expression %1 gives no finite number</source>
        <translation>表达式 %1 的结果不是有限数</translation>
    </message>
    <message>
        <source>the text directly inside %1 has no effect</source>
        <translation>直接写在 %1 内的文本不起作用</translation>
    </message>
    <message>
        <source>%1 is an extension of BulletML that Graze does not support</source>
        <translation>%1 是 Graze 不支持的 BulletML 扩展</translation>
    </message>
    <message>
        <source>%1 cannot stand inside %2, which takes no elements</source>
        <translation>%1 不能放在 %2 内，后者不能包含元素</translation>
    </message>
    <message>
        <source>%1 cannot stand inside %2. Allowed: %3</source>
        <translation>%1 不能放在 %2 内。可用：%3</translation>
    </message>
    <message>
        <source>unknown element %1; the nearest is %2. Allowed here: %3</source>
        <translation>未知元素 %1；最接近的是 %2。此处可用：%3</translation>
    </message>
    <message>
        <source>unknown type %1 of %2. Allowed: %3</source>
        <translation>%2 的类型 %1 未知。可用：%3</translation>
    </message>
    <message>
        <source>the attribute %1 of %2 has no effect</source>
        <translation>%2 的属性 %1 不起作用</translation>
    </message>
    <message>
        <source>%1 needs a label</source>
        <translation>%1 需要 label 属性</translation>
    </message>
    <message>
        <source>%1 needs one of: %2</source>
        <translation>%1 需要以下之一：%2</translation>
    </message>
    <message>
        <source>this is not BulletML: its outermost element is %1, not &lt;bulletml&gt;</source>
        <translation>这不是 BulletML：最外层元素是 %1，而非 &lt;bulletml&gt;</translation>
    </message>
    <message>
        <source>not well-formed XML inside the &lt;%1&gt; of line %2: %3</source>
        <translation>第 %2 行的 &lt;%1&gt; 内 XML 格式有误：%3</translation>
    </message>
    <message>
        <source>the operator %1 is not portable: many other players of BulletML lack it</source>
        <translation>运算符 %1 不可移植：许多其他 BulletML 播放器不支持它</translation>
    </message>
    <message>
        <source>%1 is not BulletML but a port&apos;s addition for looks, so it is left out</source>
        <translation>%1 不属于 BulletML，而是某个移植版为外观添加的元素，已略去</translation>
    </message>
    <message>
        <source>%1 has no effect at this place in %2</source>
        <translation>%1 在 %2 中的这个位置不起作用</translation>
    </message>
    <message>
        <source>only the first %1 in %2 counts</source>
        <translation>%2 中只有第一个 %1 有效</translation>
    </message>
    <message>
        <source>an entity stands for more than the limit of %1 characters</source>
        <translation>实体展开后超过了 %1 个字符的上限</translation>
    </message>
    <message>
        <source>a closing tag is missing, or does not match its opening tag</source>
        <translation>缺少结束标签，或结束标签与开始标签不匹配</translation>
    </message>
    <message>
        <source>an attribute is written name=&quot;value&quot;</source>
        <translation>属性应写作 name=&quot;value&quot;</translation>
    </message>
    <message>
        <source>a comment or a declaration is never closed</source>
        <translation>注释或声明没有结束</translation>
    </message>
    <message>
        <source>there is no element</source>
        <translation>没有任何元素</translation>
    </message>
    <message>
        <source>a tag is broken, or a &quot;&lt;&quot; stands outside one</source>
        <translation>标签不完整，或标签之外出现了“&lt;”</translation>
    </message>
    <message>
        <source>something follows the outermost element</source>
        <translation>最外层元素之后还有内容</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Ready</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>Move slowly</source>
        <translation>低速移动</translation>
    </message>
    <message>
        <source>Pause, restart</source>
        <translation>暂停、重来</translation>
    </message>
    <message>
        <source>Show hitboxes</source>
        <translation>显示判定框</translation>
    </message>
    <message>
        <source>Click here, then move to start</source>
        <translation>点击此处，然后移动即可开始</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>The game stopped</source>
        <translation>游戏已中止</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>You Win</source>
        <translation>胜利</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>End of the Replay</source>
        <translation>回放结束</translation>
    </message>
    <message>
        <source>Rank: %1</source>
        <translation>称号：%1</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>擦弹</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>再看一遍</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Why was that a hit?</source>
        <translation>为什么算命中？</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Play it yourself</source>
        <translation>亲自来玩</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back to designing</source>
        <translation>返回设计</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>请稍候…</translation>
    </message>
    <message>
        <source>Move (or %1 and %2)</source>
        <translation>移动（或 %1 和 %2）</translation>
    </message>
    <message>
        <source>Move (or %1)</source>
        <translation>移动（或 %1）</translation>
    </message>
    <message>
        <source>Move or press %1 to start</source>
        <translation>移动或按 %1 开始</translation>
    </message>
    <message>
        <source>Race this run&apos;s ghost</source>
        <translation>与这一局的影子比赛</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>%1, phase %2</source>
        <translation>%1，第 %2 阶段</translation>
    </message>
    <message>
        <source>won</source>
        <translation>获得</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>错过</translation>
    </message>
    <message>
        <source>bonus +%1</source>
        <translation>奖励 +%1</translation>
    </message>
    <message>
        <source>bonus missed</source>
        <translation>未获奖励</translation>
    </message>
    <message>
        <source>Pick a level</source>
        <translation>选择等级</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>摇杆</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Press %1 to start</source>
        <translation>按 %1 开始</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Click to resume</source>
        <translation>点击继续</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最佳时间</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>最高分</translation>
    </message>
    <message>
        <source>Tap to start, then drag anywhere to move</source>
        <translation>轻触开始，然后在任意位置拖动来移动</translation>
    </message>
    <message>
        <source>Tap to resume</source>
        <translation>轻触继续</translation>
    </message>
    <message>
        <source>Tap to play again</source>
        <translation>轻触再玩一次</translation>
    </message>
    <message>
        <source>Watching the route: steer to take over</source>
        <translation>正在观看路线：按方向键即可接管</translation>
    </message>
    <message>
        <source>Or press on the canvas to start, and hold to steer</source>
        <translation>也可以点击画布开始，按住鼠标即可操控</translation>
    </message>
    <message>
        <source>Pick a ship</source>
        <translation>选择机体</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>min (%1) must not be above max (%2)</source>
        <translation>min（%1）不能大于 max（%2）</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 不是整数</translation>
    </message>
    <message>
        <source>a picture must be embedded as a data: URL, such as data:image/png;base64,…</source>
        <translation>图片必须以 data: URL 的形式嵌入，如 data:image/png;base64,…</translation>
    </message>
    <message>
        <source>a name must not be empty</source>
        <translation>名称不能为空</translation>
    </message>
    <message>
        <source>the name %1 is taken</source>
        <translation>名称 %1 已被占用</translation>
    </message>
    <message>
        <source>there is no body %1; add it under &quot;bodies&quot;</source>
        <translation>没有物体 %1；请在 &quot;bodies&quot; 下添加</translation>
    </message>
    <message>
        <source>there is no emitter %1; add it under &quot;emitters&quot;</source>
        <translation>没有发射器 %1；请在 &quot;emitters&quot; 下添加</translation>
    </message>
    <message>
        <source>there is no body %1; the nearest is %2</source>
        <translation>没有物体 %1；最接近的是 %2</translation>
    </message>
    <message>
        <source>there is no emitter %1; the nearest is %2</source>
        <translation>没有发射器 %1；最接近的是 %2</translation>
    </message>
    <message>
        <source>needs at least one of: %1</source>
        <translation>至少需要以下之一：%1</translation>
    </message>
    <message>
        <source>must be %1, because the emitter %2 runs BulletML, which counts in steps</source>
        <translation>必须为 %1，因为发射器 %2 运行的 BulletML 按步计时</translation>
    </message>
    <message>
        <source>%1 entries are over the limit of %2</source>
        <translation>共 %1 项，超过 %2 项的上限</translation>
    </message>
    <message>
        <source>%1 is out of range; the limits are %2 to %3</source>
        <translation>%1 超出范围；应在 %2 到 %3 之间</translation>
    </message>
    <message>
        <source>a polygon needs from 3 to %1 points, not %2</source>
        <translation>多边形需要 3 到 %1 个顶点，而不是 %2 个</translation>
    </message>
    <message>
        <source>the outline is not convex: it has a dent or crosses itself</source>
        <translation>轮廓不是凸的：有凹陷或自相交</translation>
    </message>
    <message>
        <source>this BulletML has no action whose label begins with &quot;top&quot;, so nothing runs</source>
        <translation>此 BulletML 没有标签以 &quot;top&quot; 开头的 action，因此不会运行</translation>
    </message>
    <message>
        <source>this BulletML never fires: no top action reaches a &lt;fire&gt;</source>
        <translation>此 BulletML 从不发射：没有 top 动作会执行到 &lt;fire&gt;</translation>
    </message>
    <message>
        <source>this is outside the canvas, so the player starts at its border</source>
        <translation>此位置在画布之外，自机将从画布边界出发</translation>
    </message>
    <message>
        <source>the weapon&apos;s body does not have the role &quot;shot&quot;, so it hurts the player</source>
        <translation>武器所发射物体的角色不是 &quot;shot&quot;（自机射弹），因此会伤到自机</translation>
    </message>
    <message>
        <source>no emitter fires this body</source>
        <translation>没有发射器发射此物体</translation>
    </message>
    <message>
        <source>the warm-up lasts the body&apos;s whole life, so it never hurts</source>
        <translation>预警时间覆盖了物体的整个寿命，因此它永远不会造成伤害</translation>
    </message>
    <message>
        <source>this never fires: it needs the role &quot;enemy&quot; and a shot to bring it down</source>
        <translation>此项永远不会发射：需要角色为 &quot;enemy&quot;（敌机），且有射弹能将其击落</translation>
    </message>
    <message>
        <source>the body&apos;s life ends before this action starts</source>
        <translation>此动作开始前，物体的寿命就已结束</translation>
    </message>
    <message>
        <source>nothing runs this emitter; give it a clip, a body or the player</source>
        <translation>此发射器从未被运行；请把它交给片段、物体或自机</translation>
    </message>
    <message>
        <source>this is under 1, so nothing is fired</source>
        <translation>此值小于 1，因此不会发射任何物体</translation>
    </message>
    <message>
        <source>the gap leaves out every body</source>
        <translation>缺口略去了所有物体</translation>
    </message>
    <message>
        <source>this has no effect beside &quot;bulletml&quot;</source>
        <translation>与 &quot;bulletml&quot; 同时使用时，此项不起作用</translation>
    </message>
    <message>
        <source>the game is won before this clip starts</source>
        <translation>此片段开始前游戏就已获胜</translation>
    </message>
    <message>
        <source>the clip is shorter than a step, so it never fires</source>
        <translation>片段短于一步，因此从不发射</translation>
    </message>
    <message>
        <source>its bodies are born outside the canvas&apos;s margin and go at once</source>
        <translation>其物体生成在画布边距之外，会立即消失</translation>
    </message>
    <message>
        <source>%1 s runs as %2 s, since volleys come on whole steps, of which there are %3 a second</source>
        <translation>%1 秒实际按 %2 秒运行，因为每一波只能在整步发射，而每秒有 %3 步</translation>
    </message>
    <message>
        <source>a constant is a number, or a formula of nothing but rank and earlier constants</source>
        <translation>常量只能是数字，或只用到 rank 和前面常量的公式</translation>
    </message>
    <message>
        <source>there is no constant %1; add it under &quot;constants&quot;</source>
        <translation>没有常量 %1；请把它添加到 &quot;constants&quot; 中</translation>
    </message>
    <message>
        <source>there is no constant %1; the nearest is %2</source>
        <translation>没有常量 %1；最接近的是 %2</translation>
    </message>
    <message>
        <source>nothing follows this path, or starts on it</source>
        <translation>没有物体沿这条路径飞行，也没有物体从它上面发出</translation>
    </message>
    <message>
        <source>this phase never ends: it needs a timeout, or the role &quot;enemy&quot; and a shot</source>
        <translation>这个阶段永远不会结束：它需要时限，或者需要角色“enemy”和一种子弹</translation>
    </message>
    <message>
        <source>with no time, the body crosses the whole path in one step</source>
        <translation>没有时长，物体会在一步之内走完整条路径</translation>
    </message>
    <message>
        <source>something waits for this clip, but it fires for ever; give it a duration, or its emitter a number of volleys</source>
        <translation>有内容在等待这个片段，但它会一直发射；请给它设置时长，或给它的发射器设置波数</translation>
    </message>
    <message>
        <source>several clips have the name %1</source>
        <translation>有多个片段名为 %1</translation>
    </message>
    <message>
        <source>there is no path %1; add it under &quot;paths&quot;</source>
        <translation>没有路径 %1；请在 &quot;paths&quot; 下添加</translation>
    </message>
    <message>
        <source>there is no path %1; the nearest is %2</source>
        <translation>没有路径 %1；最接近的是 %2</translation>
    </message>
    <message>
        <source>no clip has the name %1; give one that &quot;name&quot;</source>
        <translation>没有名为 %1 的片段；请把某个片段的 &quot;name&quot; 设为它</translation>
    </message>
    <message>
        <source>no clip has the name %1; the nearest is %2</source>
        <translation>没有名为 %1 的片段；最接近的是 %2</translation>
    </message>
    <message>
        <source>a body with a tail needs a circle as its hitbox</source>
        <translation>带拖尾的物体，判定框必须是圆</translation>
    </message>
    <message>
        <source>waiting for %1 leads round in a cycle, so the clip could never start</source>
        <translation>等待 %1 会形成循环，因此这个片段永远无法开始</translation>
    </message>
    <message>
        <source>a path needs from 2 to %1 points, not %2</source>
        <translation>路径需要 2 到 %1 个点，而不是 %2 个</translation>
    </message>
    <message>
        <source>a compound needs from 2 to %1 parts, not %2</source>
        <translation>组合判定框需要 2 到 %1 个部分，而不是 %2 个</translation>
    </message>
    <message>
        <source>a part cannot be a compound itself</source>
        <translation>其中的部分不能又是组合判定框</translation>
    </message>
    <message>
        <source>there is no level %1; the profile has none</source>
        <translation>没有难度等级 %1；该配置没有任何等级</translation>
    </message>
    <message>
        <source>there is no level %1; the levels are %2</source>
        <translation>没有难度等级 %1；可用的等级有 %2</translation>
    </message>
    <message>
        <source>not a PNG, JPEG, WebP, GIF or BMP picture of at most %1 pixels a side; the shape is drawn instead</source>
        <translation>不是每边最多 %1 像素的 PNG、JPEG、WebP、GIF 或 BMP 图片；改为绘制形状</translation>
    </message>
    <message>
        <source>only the first frame of this animation is drawn; import its file in the editor to get them all</source>
        <translation>此动画只会绘制第一帧；在编辑器中导入它的文件即可得到所有帧</translation>
    </message>
    <message>
        <source>a frame lies outside the picture&apos;s %1 by %2 pixels</source>
        <translation>有一帧超出了这张 %1 × %2 像素的图片</translation>
    </message>
    <message>
        <source>the picture has no tag %1, so all of its frames are shown</source>
        <translation>图片没有标签 %1，因此显示所有帧</translation>
    </message>
    <message>
        <source>nothing shows this picture</source>
        <translation>没有任何部件使用这张图片</translation>
    </message>
    <message>
        <source>the hitbox reaches %1 px beyond the look, so hits there will seem unfair</source>
        <translation>判定框超出外观 %1 像素，在那里命中会显得不公平</translation>
    </message>
    <message>
        <source>%1 is hard to see on the background&apos;s %2</source>
        <translation>%1 在背景色 %2 上很难看清</translation>
    </message>
    <message>
        <source>%1 is hard for colour-blind players to see on the background&apos;s %2</source>
        <translation>色觉障碍的玩家很难在背景色 %2 上看清 %1</translation>
    </message>
    <message>
        <source>%1 is hard to tell from the item %2; change a colour, or give that an item&apos;s style</source>
        <translation>%1 与道具 %2 难以区分；请换一种颜色，或给该道具选一种道具样式</translation>
    </message>
    <message>
        <source>%1 is hard for colour-blind players to tell from the item %2; change a colour, or give that an item&apos;s style</source>
        <translation>色觉障碍的玩家很难区分 %1 与道具 %2；请换一种颜色，或给该道具选一种道具样式</translation>
    </message>
    <message>
        <source>a recording must be embedded as a data: URL, such as data:audio/wav;base64,…</source>
        <translation>录音必须以 data: URL 嵌入，例如 data:audio/wav;base64,…</translation>
    </message>
    <message>
        <source>there is no picture %1; add it under &quot;pictures&quot;</source>
        <translation>没有图片 %1；请在 &quot;pictures&quot; 下添加</translation>
    </message>
    <message>
        <source>there is no picture %1; the nearest is %2</source>
        <translation>没有图片 %1；最接近的是 %2</translation>
    </message>
    <message>
        <source>there is no sound %1; add it under &quot;sounds&quot;</source>
        <translation>没有声音 %1；请在 &quot;sounds&quot; 下添加</translation>
    </message>
    <message>
        <source>there is no sound %1; the nearest is %2</source>
        <translation>没有声音 %1；最接近的是 %2</translation>
    </message>
    <message>
        <source>a sheet needs at least one frame</source>
        <translation>精灵表至少需要一帧</translation>
    </message>
    <message>
        <source>the tag %1 runs from frame %2 to %3, but the frames are 0 to %4</source>
        <translation>标签 %1 从第 %2 帧到第 %3 帧，但帧号只有 0 到 %4</translation>
    </message>
    <message>
        <source>there is no phase %1; the profile has none with a name</source>
        <translation>没有阶段 %1；此配置没有带名称的阶段</translation>
    </message>
    <message>
        <source>there is no phase %1; the phases are %2</source>
        <translation>没有阶段 %1；现有阶段为 %2</translation>
    </message>
    <message>
        <source>players see only the first %1 characters of this text</source>
        <translation>玩家只能看到这段文字的前 %1 个字符</translation>
    </message>
    <message>
        <source>the grid does not divide the picture&apos;s %1 by %2 pixels evenly; check its columns, rows, margin and spacing</source>
        <translation>网格不能均分图片的 %1×%2 像素；请检查列数、行数、边距和间距</translation>
    </message>
    <message>
        <source>the options hurt the player; give their body the role &quot;decor&quot; or &quot;shot&quot;</source>
        <translation>子机会伤到玩家；请把其物体的角色设为 &quot;decor&quot; 或 &quot;shot&quot;</translation>
    </message>
    <message>
        <source>&quot;children&quot; is always 0 here, since &quot;%1&quot; fires no body that is attached to it</source>
        <translation>此处 &quot;children&quot; 始终为 0，因为“%1”不发射附着于它的物体</translation>
    </message>
    <message>
        <source>this trigger never runs: only an item can be collected</source>
        <translation>此触发器永不运行：只有道具才能被拾取</translation>
    </message>
    <message>
        <source>this has no effect unless the body is attached to its parent&apos;s position or rotation</source>
        <translation>除非物体附着于父体的位置或旋转，否则此项无效</translation>
    </message>
    <message>
        <source>the attached body drifts away from its parent at this speed; make it 0 to keep the body in place</source>
        <translation>附着的物体会以此速度漂离父体；设为 0 可使其保持原位</translation>
    </message>
    <message>
        <source>the ground never moves, since no clip sets a scroll</source>
        <translation>没有片段设置卷动，因此地面永远不动</translation>
    </message>
    <message>
        <source>its bodies have no speed and no Follow action, so they never set out on this path</source>
        <translation>其物体既没有速度也没有“沿路径”动作，因此不会沿此路径出发</translation>
    </message>
    <message>
        <source>%1 cannot be set; a trigger sets only variables and rank</source>
        <translation>不能设置 %1；触发器只能设置变量和 rank</translation>
    </message>
    <message>
        <source>%1 is set twice</source>
        <translation>%1 被设置了两次</translation>
    </message>
    <message>
        <source>%1 is not allowed; use a variable&apos;s name, or one of: %2</source>
        <translation>不允许使用 %1；请使用变量名，或以下之一：%2</translation>
    </message>
    <message>
        <source>a trigger needs &quot;on&quot; or &quot;when&quot;, or it would never run</source>
        <translation>触发器需要 &quot;on&quot; 或 &quot;when&quot;，否则永远不会运行</translation>
    </message>
    <message>
        <source>the body is attached to %1, which leads round in a cycle to itself; for a snake, use &quot;chain&quot; and fire all the links from the head</source>
        <translation>此物体附着于 %1，而这样会循环回到它自身；要做蛇形，请使用 &quot;chain&quot;，并由头部发射所有节</translation>
    </message>
    <message>
        <source>there is no variable %1; add it under &quot;variables&quot;</source>
        <translation>没有变量 %1；请在 &quot;variables&quot; 下添加</translation>
    </message>
    <message>
        <source>there is no variable %1; the nearest is %2</source>
        <translation>没有变量 %1；最接近的是 %2</translation>
    </message>
    <message>
        <source>a name for formulas has only A to Z, digits and _, and starts with no digit</source>
        <translation>公式中的名称只能包含 A 到 Z、数字和 _，且不能以数字开头</translation>
    </message>
    <message>
        <source>rank needs no declaring: a trigger can set it as it is</source>
        <translation>rank 无需声明：触发器可以直接设置它</translation>
    </message>
    <message>
        <source>change this first</source>
        <translation>请先修改此处</translation>
    </message>
    <message>
        <source>this trigger never runs: that only happens to an enemy</source>
        <translation>此触发器永不运行：该事件只会发生在敌机身上</translation>
    </message>
    <message>
        <source>%1 is not a TrueType or OpenType font, or is damaged; the system&apos;s font is used instead</source>
        <translation>%1 不是 TrueType 或 OpenType 字体，或已损坏；改用系统字体</translation>
    </message>
    <message>
        <source>the embedded file</source>
        <translation>内嵌的文件</translation>
    </message>
    <message>
        <source>there is no ship %1; the game has none</source>
        <translation>没有机体 %1；这个游戏没有任何机体</translation>
    </message>
    <message>
        <source>there is no ship %1; the ships are %2</source>
        <translation>没有机体 %1；现有的机体是 %2</translation>
    </message>
    <message>
        <source>%1 is no screen; the screens are: %2</source>
        <translation>%1 不是画面；可用的画面有：%2</translation>
    </message>
    <message>
        <source>a stage cannot be a campaign</source>
        <translation>关卡不能是战役</translation>
    </message>
    <message>
        <source>this has no effect in a campaign; put it in a stage, or in a file that the stages include</source>
        <translation>这一项在战役中不起作用；请把它放进关卡，或放进各关卡所包含的文件</translation>
    </message>
    <message>
        <source>a font must be embedded as a data: URL, such as data:font/ttf;base64,…</source>
        <translation>字体必须以 data: URL 的形式嵌入，例如 data:font/ttf;base64,…</translation>
    </message>
    <message>
        <source>a clip needs an emitter to run, something to announce or say, a scroll or music</source>
        <translation>片段需要有可运行的发射器、要公告或说出的内容、卷动或音乐</translation>
    </message>
    <message>
        <source>the change starts again before it is half done, so it lags far behind; make this 0 to follow at once</source>
        <translation>变化还没完成一半就重新开始，因此会远远落后；把这一项设为 0 即可立即跟上</translation>
    </message>
    <message>
        <source>some of its bodies are born outside the canvas&apos;s margin and go at once; widen the margin, or bring the origin in</source>
        <translation>它的部分物体出生在画布边距之外，会立即消失；请加宽边距，或把起点移进来</translation>
    </message>
    <message>
        <source>a phase needs hit points, a timeout or a condition (&quot;hp&quot;, &quot;timeout&quot; or &quot;until&quot;), or it would never end</source>
        <translation>阶段需要生命值、时限或条件（&quot;hp&quot;、&quot;timeout&quot; 或 &quot;until&quot;），否则永远不会结束</translation>
    </message>
    <message>
        <source>the stage has no goal, so the game never gets past it</source>
        <translation>这个关卡没有目标，游戏永远无法通过它</translation>
    </message>
    <message>
        <source>players bring their lives from the stage before, so this counts only for practice and after a continue</source>
        <translation>玩家会带着上一关的生命进入本关，所以这一项只在练习时和续关后起作用</translation>
    </message>
    <message>
        <source>nobody can pick this, since the first stage lacks it; share it between the stages</source>
        <translation>第一关没有这一项，因此没有人能选到它；请让各关卡共享它</translation>
    </message>
    <message>
        <source>the stage lacks the ship %1, so those who picked it fly another here</source>
        <translation>这个关卡没有机体 %1，选了它的玩家在这里会驾驶别的机体</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>The file to read.</source>
        <translation>要读取的文件。</translation>
    </message>
    <message>
        <source>Name a file.</source>
        <translation>请指定文件。</translation>
    </message>
    <message>
        <source>Unexpected argument: %1</source>
        <translation>多余的参数：%1</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>必须提供 --%1。</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 应为 %2 到 %3 之间的数，而不是“%4”。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number, not &quot;%2&quot;.</source>
        <translation>--%1 应为整数，而不是“%2”。</translation>
    </message>
    <message>
        <source>See graze-cli %1 --help.</source>
        <translation>参见 graze-cli %1 --help。</translation>
    </message>
    <message>
        <source>graze-cli: cannot write to standard output.</source>
        <translation>graze-cli：无法写入标准输出。</translation>
    </message>
    <message>
        <source>The random seed. Default: the profile&apos;s, or 1.</source>
        <translation>随机种子。默认：配置中的种子，没有则为 1。</translation>
    </message>
    <message>
        <source>The difficulty, 0 to 1. Default: the profile&apos;s.</source>
        <translation>难度，0 到 1。默认：配置中的难度。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>要写入的文件。</translation>
    </message>
    <message>
        <source>List the live bodies, oldest first.</source>
        <translation>列出存活的物体，最早生成的在前。</translation>
    </message>
    <message>
        <source>How many steps to run at most. Required.</source>
        <translation>最多运行的步数。必填。</translation>
    </message>
    <message>
        <source>Nothing touches the player.</source>
        <translation>任何物体都碰不到自机。</translation>
    </message>
    <message>
        <source>Write the run as a replay.</source>
        <translation>将本次运行写为回放。</translation>
    </message>
    <message>
        <source>How long to survive. Default: the profile&apos;s goal, or 30.</source>
        <translation>需要存活的时长。默认：配置中的目标，没有则为 30。</translation>
    </message>
    <message>
        <source>How long to work before the verdict is unknown. Default: 30.</source>
        <translation>计算多久后将结论定为未知。默认：30。</translation>
    </message>
    <message>
        <source>Write the route, or the longest one found, as a replay.</source>
        <translation>将路线（或找到的最长路线）写为回放。</translation>
    </message>
    <message>
        <source>Draw the hitboxes.</source>
        <translation>绘制判定框。</translation>
    </message>
    <message>
        <source>Leave out the player.</source>
        <translation>不绘制自机。</translation>
    </message>
    <message>
        <source>Pixels of the picture for each pixel of the canvas. Default: 1.</source>
        <translation>画布每像素对应的图片像素数。默认：1。</translation>
    </message>
    <message>
        <source>--to must be later than --at.</source>
        <translation>--to 必须晚于 --at。</translation>
    </message>
    <message>
        <source>A lab scene does not move; write it as .png or .svg.</source>
        <translation>实验室场景是静止的；请输出为 .png 或 .svg。</translation>
    </message>
    <message>
        <source>Run a profile and print the result as JSON.</source>
        <translation>运行配置，并以 JSON 输出结果。</translation>
    </message>
    <message>
        <source>Run a replay, compare its hashes and print the result as JSON.</source>
        <translation>运行回放，比对其哈希值，并以 JSON 输出结果。</translation>
    </message>
    <message>
        <source>Answer collision questions: JSON Lines from standard input to standard output.</source>
        <translation>回答碰撞查询：从标准输入读取 JSON Lines，写到标准输出。</translation>
    </message>
    <message>
        <source>Say whether a profile can be survived without a hit, as JSON.</source>
        <translation>判断配置能否无伤通过，以 JSON 输出。</translation>
    </message>
    <message>
        <source>Write a profile or a BulletML file as the editor would save it.</source>
        <translation>按编辑器保存的格式写出配置或 BulletML 文件。</translation>
    </message>
    <message>
        <source>Print the reference of a profile&apos;s fields as Markdown.</source>
        <translation>以 Markdown 输出配置的字段参考。</translation>
    </message>
    <message>
        <source>Usage: graze-cli COMMAND [options]</source>
        <translation>用法：graze-cli 命令 [选项]</translation>
    </message>
    <message>
        <source>graze-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>graze-cli 命令 --help 可列出该命令的选项。</translation>
    </message>
    <message>
        <source>graze-cli: there is no command &quot;%1&quot;.</source>
        <translation>graze-cli：没有“%1”命令。</translation>
    </message>
    <message>
        <source>Print the JSON Schema of profiles.</source>
        <translation>输出配置的 JSON Schema。</translation>
    </message>
    <message>
        <source>This writes JSON, so the name cannot end in .%1. Use .json.</source>
        <translation>这里写出的是 JSON，文件名不能以 .%1 结尾。请用 .json。</translation>
    </message>
    <message>
        <source>Another value for one of the profile&apos;s constants. May be repeated.</source>
        <translation>为配置中的某个常量指定另一个值。可重复使用。</translation>
    </message>
    <message>
        <source>--set takes NAME=NUMBER, not &quot;%1&quot;.</source>
        <translation>--set 的格式是 NAME=NUMBER，而不是“%1”。</translation>
    </message>
    <message>
        <source>One of the profile&apos;s levels, in place of --rank.</source>
        <translation>配置中的一个难度等级，用来代替 --rank。</translation>
    </message>
    <message>
        <source>Keys to hold throughout, with commas: left, right, up, down, focus, fire, bomb.</source>
        <translation>全程按住的键，用逗号分隔：left、right、up、down、focus、fire、bomb。</translation>
    </message>
    <message>
        <source>A level has its own rank, so give only one of --level and --rank.</source>
        <translation>等级自带难度，所以 --level 和 --rank 只能给一个。</translation>
    </message>
    <message>
        <source>Report the problems of profiles, replays, lab scenes, courses and BulletML files.</source>
        <translation>报告配置、回放、实验室场景、课程和 BulletML 文件中的问题。</translation>
    </message>
    <message>
        <source>Run the students&apos; code even where it cannot be confined.</source>
        <translation>即使无法隔离，也运行学生的代码。</translation>
    </message>
    <message>
        <source>To run it all the same, add --trust.</source>
        <translation>如果仍要运行，请加上 --trust。</translation>
    </message>
    <message>
        <source>%1 needs a page of its own. Only lab scenes and courses can share one.</source>
        <translation>%1 需要单独的网页。只有实验场景和课程可以共用一个网页。</translation>
    </message>
    <message>
        <source>A page takes up to %1 lessons.</source>
        <translation>一个网页最多容纳 %1 课。</translation>
    </message>
    <message>
        <source>Open a profile as a pattern to watch, and not at its start card.</source>
        <translation>把配置作为弹幕打开供观看，而不是从开始卡片打开。</translation>
    </message>
    <message>
        <source>Write a game, a replay, or lab scenes and courses as one web page.</source>
        <translation>把游戏、回放，或实验场景和课程写成一个网页。</translation>
    </message>
    <message>
        <source>Say how hard a profile is for the modelled players, as JSON.</source>
        <translation>以 JSON 给出配置对模拟玩家的难度评分。</translation>
    </message>
    <message>
        <source>Find the value of a constant that gives a wanted difficulty, as JSON.</source>
        <translation>以 JSON 给出能达到目标难度评分的常量取值。</translation>
    </message>
    <message>
        <source>Where to stop, in seconds. Default: the end.</source>
        <translation>结束时间（秒）。默认：到结尾。</translation>
    </message>
    <message>
        <source>The modelled players&apos; random seed. Default: 1.</source>
        <translation>模拟玩家的随机种子。默认：1。</translation>
    </message>
    <message>
        <source>--between takes two different numbers, such as 1,5, not &quot;%1&quot;.</source>
        <translation>--between 需要两个不同的数，例如 1,5，而不是“%1”。</translation>
    </message>
    <message>
        <source>How often each model plays. Default: until the figure is sharp.</source>
        <translation>每个模型游玩的次数。默认：直到评分足够精确。</translation>
    </message>
    <message>
        <source>The constant to find a value for. Required.</source>
        <translation>要求解的常量。必填。</translation>
    </message>
    <message>
        <source>The least and the greatest value to try. Required.</source>
        <translation>要尝试的最小值和最大值。必填。</translation>
    </message>
    <message>
        <source>The target, on the scale of rate. Required.</source>
        <translation>目标评分，与 rate 的尺度相同。必填。</translation>
    </message>
    <message>
        <source>Where to begin, in seconds. Hits before that do not count. Default: 0.</source>
        <translation>开始时间（秒），此前的中弹不计。默认：0。</translation>
    </message>
    <message>
        <source>Only the phase of that name. Times then count from its start.</source>
        <translation>只针对该名称的阶段，时间从该阶段开始时算起。</translation>
    </message>
    <message>
        <source>--%1 is the time at which to stop, so it must be later than --from.</source>
        <translation>--%1 是结束时间，必须晚于 --from。</translation>
    </message>
    <message>
        <source>Leave out the lessons&apos; answers, the code in Your Test, and the listings that solve an exercise. This is the default if the course assigns homework.</source>
        <translation>去掉各课目的答案、“你的检测”中的代码，以及能解出练习的示例代码。课程布置了作业时默认如此。</translation>
    </message>
    <message>
        <source>Keep all that in, even so.</source>
        <translation>即便如此，仍保留这些内容。</translation>
    </message>
    <message>
        <source>Let students write Python in the page, which adds about 9 MB.</source>
        <translation>允许学生在网页中写 Python，文件会增大约 9 MB。</translation>
    </message>
    <message>
        <source>Write a SCORM 1.2 package, whose page reports its score.</source>
        <translation>写出 SCORM 1.2 包，其中的网页会上报分数。</translation>
    </message>
    <message>
        <source>Write an autograder for Gradescope.</source>
        <translation>写出用于 Gradescope 的自动评分器。</translation>
    </message>
    <message>
        <source>The output&apos;s name must end in %1.</source>
        <translation>输出文件名必须以 %1 结尾。</translation>
    </message>
    <message>
        <source>--%1 and --%2 do not go together.</source>
        <translation>--%1 和 --%2 不能同时使用。</translation>
    </message>
    <message>
        <source>Only lab scenes and courses take --%1.</source>
        <translation>只有实验场景和课程可以使用 --%1。</translation>
    </message>
    <message>
        <source>Mark students&apos; collision tests. Name a course or a lesson, then their files or zips.</source>
        <translation>为学生的碰撞检测评分。先给出课程或课目，再给出学生的文件或 zip。</translation>
    </message>
    <message>
        <source>List the groups in a folder of marks, give a mark or a comment, or correct a match.</source>
        <translation>列出评分文件夹中的分组，给出分数或评语，或更正匹配。</translation>
    </message>
    <message>
        <source>This is not a lab scene or a course.</source>
        <translation>这不是实验场景或课程。</translation>
    </message>
    <message>
        <source>It has no exercise to mark by.</source>
        <translation>其中没有可用于评分的练习。</translation>
    </message>
    <message>
        <source>Marked %1 of %2 students</source>
        <translation>已评 %1 名学生，共 %2 名</translation>
    </message>
    <message>
        <source>%1: left out, since %2</source>
        <translation>%1：已略过，因为%2</translation>
    </message>
    <message>
        <source>There is no Python, JavaScript or Java to mark there.</source>
        <translation>那里没有可评分的 Python、JavaScript 或 Java 代码。</translation>
    </message>
    <message>
        <source>Several files have that name. Give more of its path.</source>
        <translation>有多个文件叫这个名字。请给出更完整的路径。</translation>
    </message>
    <message>
        <source>That file holds several answers. The window can match each by itself.</source>
        <translation>该文件含有多份解答。在窗口中可以逐一匹配。</translation>
    </message>
    <message>
        <source>There is no such group. Without options, this command lists them.</source>
        <translation>没有这个分组。不带选项运行此命令可列出所有分组。</translation>
    </message>
    <message>
        <source>There is no student “%1” among the marks.</source>
        <translation>评分结果中没有学生“%1”。</translation>
    </message>
    <message>
        <source>Keep the marks there, with a spreadsheet and the feedback.</source>
        <translation>把分数连同电子表格和反馈保存在那里。</translation>
    </message>
    <message>
        <source>Mark this exercise of the course. It may be given again.</source>
        <translation>为课程中的这道练习评分。可多次给出。</translation>
    </message>
    <message>
        <source>The mark for right code that one typo keeps from running. Default: 75.</source>
        <translation>正确的代码因一处笔误而无法运行时所得的分数。默认：75。</translation>
    </message>
    <message>
        <source>Name a course or a lab scene, and then the students&apos; files, folders or zips.</source>
        <translation>请先给出课程或实验场景，再给出学生的文件、文件夹或 zip。</translation>
    </message>
    <message>
        <source>Whose answer it is.</source>
        <translation>这是谁的解答。</translation>
    </message>
    <message>
        <source>Which exercise it answers. With --file, none sets the file aside.</source>
        <translation>它解答的是哪道练习。与 --file 连用时，none 表示搁置该文件。</translation>
    </message>
    <message>
        <source>All the answers of that group, in place of one student&apos;s.</source>
        <translation>该分组的全部解答，而不是某一名学生的。</translation>
    </message>
    <message>
        <source>Your own mark from 0 to 100, or auto for Graze&apos;s.</source>
        <translation>你自己给的分数（0 到 100），或用 auto 采用 Graze 的分数。</translation>
    </message>
    <message>
        <source>Your comment for the feedback.</source>
        <translation>写入反馈的评语。</translation>
    </message>
    <message>
        <source>Give this file to that student or exercise.</source>
        <translation>把这个文件归给那名学生或那道练习。</translation>
    </message>
    <message>
        <source>Correct the match first, and then give the mark in a second call.</source>
        <translation>请先更正匹配，再调用一次来给分。</translation>
    </message>
    <message>
        <source>Say what to change, with --mark, --comment or --file.</source>
        <translation>请用 --mark、--comment 或 --file 说明要更改什么。</translation>
    </message>
    <message>
        <source>There is no exercise “%1”. There are: %2</source>
        <translation>没有练习“%1”。现有的是：%2</translation>
    </message>
    <message>
        <source>No file of that name was marked or set aside.</source>
        <translation>没有叫这个名字的已评分或已搁置的文件。</translation>
    </message>
    <message>
        <source>Make every random sample this number, 0 to 1.</source>
        <translation>让每次随机取值都等于这个数（0 到 1）。</translation>
    </message>
    <message>
        <source>The time of the frame, or of the first of a GIF or a video. Default: 0.</source>
        <translation>画面的时间，或 GIF、视频第一帧的时间。默认：0。</translation>
    </message>
    <message>
        <source>Where a GIF or a video ends. A video of a replay needs none.</source>
        <translation>GIF 或视频结束的时间。回放的视频可以不填。</translation>
    </message>
    <message>
        <source>Leave out the score, time, announcements and dialogue.</source>
        <translation>不画得分、时间、公告和对话。</translation>
    </message>
    <message>
        <source>The output&apos;s name must end in .png, .svg, .gif, .mp4 or .webm.</source>
        <translation>输出文件名必须以 .png、.svg、.gif、.mp4 或 .webm 结尾。</translation>
    </message>
    <message>
        <source>A .gif needs --to, and only a .gif or a video takes it.</source>
        <translation>.gif 需要 --to，且只有 .gif 和视频接受它。</translation>
    </message>
    <message>
        <source>Only a profile takes --seed, --rank, --level, --ship, --set and --hold.</source>
        <translation>只有配置才接受 --seed、--rank、--level、--ship、--set 和 --hold。</translation>
    </message>
    <message>
        <source>A video of a profile needs --to.</source>
        <translation>配置的视频需要 --to。</translation>
    </message>
    <message>
        <source>Solve and rate each stage with each ship on each level, as JSON Lines.</source>
        <translation>对每个关卡、每种机体和每个等级求解并评定难度，输出 JSON Lines。</translation>
    </message>
    <message>
        <source>Draw a profile, replay or lab scene as PNG, SVG, a looping GIF or a video.</source>
        <translation>把配置、回放或实验场景画成 PNG、SVG、循环 GIF 或视频。</translation>
    </message>
    <message>
        <source>Only that ship.</source>
        <translation>只列出该机体。</translation>
    </message>
    <message>
        <source>Only that level.</source>
        <translation>只列出该等级。</translation>
    </message>
    <message>
        <source>How long to look for each route before the verdict is unknown. Default: 30.</source>
        <translation>每条路线最多寻找多久，超时则结论为未知。默认：30。</translation>
    </message>
    <message>
        <source>One of the game&apos;s ships. Default: the first.</source>
        <translation>游戏的某一机体。默认：第一个。</translation>
    </message>
    <message>
        <source>One stage of a campaign, from 1.</source>
        <translation>战役中的某一关卡，从 1 数起。</translation>
    </message>
    <message>
        <source>The file to write. OUT.zip is a zip for itch.io, whose art and music load while the game runs.</source>
        <translation>要写入的文件。OUT.zip 是供 itch.io 使用的 zip，其中的图片和音乐在游戏运行时加载。</translation>
    </message>
    <message>
        <source>The game as its players get it, without hitboxes, Why? and Watch.</source>
        <translation>交给玩家的正式版游戏，不含判定框、“为什么？”和“观看”。</translation>
    </message>
    <message>
        <source>With --pattern, the stage to watch, from 1.</source>
        <translation>与 --pattern 同用：要观看的关卡，从 1 起算。</translation>
    </message>
    <message>
        <source>The output&apos;s name must end in .html or .zip.</source>
        <translation>输出文件名必须以 .html 或 .zip 结尾。</translation>
    </message>
    <message>
        <source>A page holds the whole game, so --stage goes only with --pattern.</source>
        <translation>网页包含整个游戏，因此 --stage 只能与 --pattern 同用。</translation>
    </message>
    <message>
        <source>Only a profile takes --%1.</source>
        <translation>只有配置可以使用 --%1。</translation>
    </message>
    <message>
        <source>This file names others, which another folder would lack. Use pack to make one file of all.</source>
        <translation>这个文件引用了其他文件，而别的文件夹里没有它们。请用 pack 把全部内容合成一个文件。</translation>
    </message>
    <message>
        <source>The packed file would replace the project&apos;s own. Give it another name.</source>
        <translation>打包后的文件会覆盖项目自己的文件。请换一个名字。</translation>
    </message>
    <message>
        <source>Write a project as one file that needs no other, for the runtime.</source>
        <translation>把项目写成一个不依赖其他文件的文件，供运行库使用。</translation>
    </message>
    <message>
        <source>--stage: the replay does not play that stage.</source>
        <translation>--stage：回放中没有该关卡。</translation>
    </message>
    <message>
        <source>The game whose art and sound a replay is shown with.</source>
        <translation>显示回放时使用该游戏的图片和声音。</translation>
    </message>
    <message>
        <source>Only a replay takes --game.</source>
        <translation>只有回放才接受 --game。</translation>
    </message>
    <message>
        <source>--stage: the last stage of the game is %1.</source>
        <translation>--stage：这个游戏的最后一关是第 %1 关。</translation>
    </message>
</context>
<context>
    <name>Condition</name>
    <message>
        <source>The player is near</source>
        <translation>玩家在附近</translation>
    </message>
    <message>
        <source>The player is far away</source>
        <translation>玩家在远处</translation>
    </message>
    <message>
        <source>The player is in line</source>
        <translation>与玩家处于同一竖线</translation>
    </message>
    <message>
        <source>It is below a height</source>
        <translation>低于某一高度</translation>
    </message>
    <message>
        <source>Its health is below a share</source>
        <translation>生命值低于某一比例</translation>
    </message>
    <message>
        <source>It has no children left</source>
        <translation>已没有子物体</translation>
    </message>
    <message>
        <source>At a time</source>
        <translation>到某一时刻</translation>
    </message>
    <message>
        <source>Every few seconds, all at once</source>
        <translation>每隔几秒，同时发生</translation>
    </message>
    <message>
        <source>Fire is held</source>
        <translation>按住射击键</translation>
    </message>
    <message>
        <source>The score reaches a number</source>
        <translation>得分达到某个数</translation>
    </message>
    <message>
        <source>The power reaches a number</source>
        <translation>火力达到某个数</translation>
    </message>
    <message>
        <source>The grazes reach a number</source>
        <translation>擦弹达到某个数</translation>
    </message>
    <message>
        <source>The player is on the last life</source>
        <translation>玩家只剩最后一条命</translation>
    </message>
    <message>
        <source>%1 reaches a number</source>
        <translation>%1 达到某个数</translation>
    </message>
    <message>
        <source>Some of its wave have been shot down</source>
        <translation>它的编队已有几架被击落</translation>
    </message>
    <message>
        <source>It is the first of its wave to escape</source>
        <translation>它是编队中第一个逃脱的</translation>
    </message>
    <message>
        <source>The player is moving</source>
        <translation>玩家正在移动</translation>
    </message>
    <message>
        <source>The player stands still</source>
        <translation>玩家静止不动</translation>
    </message>
    <message>
        <source>The player focuses (Shift is held)</source>
        <translation>玩家处于低速模式（按住 Shift）</translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>Assault</source>
        <translation>突袭</translation>
    </message>
    <message>
        <source>Cadet</source>
        <translation>飞行学员</translation>
    </message>
    <message>
        <source>Wing mate</source>
        <translation>僚机</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>飞行员</translation>
    </message>
    <message>
        <source>Squadron leader</source>
        <translation>中队长</translation>
    </message>
    <message>
        <source>Fleet tamer</source>
        <translation>舰队克星</translation>
    </message>
    <message>
        <source>Flagship breaker</source>
        <translation>旗舰终结者</translation>
    </message>
    <message>
        <source>Ace of the fleet</source>
        <translation>舰队王牌</translation>
    </message>
    <message>
        <source>Here they come</source>
        <translation>敌机来袭</translation>
    </message>
    <message>
        <source>Gunships ahead</source>
        <translation>前方出现炮艇</translation>
    </message>
    <message>
        <source>Mines burst when shot</source>
        <translation>机雷被击中会爆开</translation>
    </message>
    <message>
        <source>Heavy cruiser</source>
        <translation>重巡洋舰</translation>
    </message>
    <message>
        <source>The flagship arrives</source>
        <translation>旗舰登场</translation>
    </message>
    <message>
        <source>Classic dodger</source>
        <translation>经典躲子弹</translation>
    </message>
    <message>
        <source>Twenty bullets, each aimed at you. Survive 100 seconds.</source>
        <translation>二十颗子弹，颗颗瞄准你。坚持 100 秒。</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>闪避</translation>
    </message>
    <message>
        <source>Fifty bullets, and one more every three seconds. Fly close for near misses and last 100 seconds.</source>
        <translation>五十颗子弹，每三秒再加一颗。贴近飞行来擦弹，并坚持 100 秒。</translation>
    </message>
    <message>
        <source>Still on the runway</source>
        <translation>还没起飞</translation>
    </message>
    <message>
        <source>Paper plane</source>
        <translation>纸飞机</translation>
    </message>
    <message>
        <source>Fledgling</source>
        <translation>雏鸟</translation>
    </message>
    <message>
        <source>Sparrow</source>
        <translation>麻雀</translation>
    </message>
    <message>
        <source>Kite flyer</source>
        <translation>风筝好手</translation>
    </message>
    <message>
        <source>Swallow</source>
        <translation>飞燕</translation>
    </message>
    <message>
        <source>Stunt pilot</source>
        <translation>特技飞行员</translation>
    </message>
    <message>
        <source>Needle threader</source>
        <translation>穿针引线</translation>
    </message>
    <message>
        <source>Storm rider</source>
        <translation>驭风者</translation>
    </message>
    <message>
        <source>So very nearly</source>
        <translation>就差一点</translation>
    </message>
    <message>
        <source>Not a scratch</source>
        <translation>毫发无伤</translation>
    </message>
    <message>
        <source>Dead aim: keep moving</source>
        <translation>自机狙：别停下</translation>
    </message>
    <message>
        <source>Seekers: they follow you</source>
        <translation>追踪弹：紧追不舍</translation>
    </message>
    <message>
        <source>Comets: watch the edges</source>
        <translation>彗星：留意边缘</translation>
    </message>
    <message>
        <source>Dead aim again</source>
        <translation>自机狙再临</translation>
    </message>
    <message>
        <source>More seekers</source>
        <translation>更多追踪弹</translation>
    </message>
    <message>
        <source>Comet shower</source>
        <translation>彗星雨</translation>
    </message>
    <message>
        <source>Dead aim and seekers</source>
        <translation>自机狙加追踪弹</translation>
    </message>
    <message>
        <source>Last ten seconds!</source>
        <translation>最后十秒！</translation>
    </message>
    <message>
        <source>Shooter</source>
        <translation>射击</translation>
    </message>
    <message>
        <source>Shoot the falling boxes before one reaches you.</source>
        <translation>在下落的方块撞到你之前将其击落。</translation>
    </message>
    <message>
        <source>Stress Test</source>
        <translation>压力测试</translation>
    </message>
    <message>
        <source>About 100,000 bullets, to see what this machine can do; not meant to be survived. F3 shows the frame times, and the rank sets the number.</source>
        <translation>约 100,000 颗子弹，用来检验本机的性能，不以通关为目的。F3 显示帧耗时，难度决定子弹数量。</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>The simplest pattern: a spread of 360 spaces each volley evenly around a circle.</source>
        <translation>最简单的弹幕：张角为 360 时，每一波都均匀地排成一圈。</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>扇形</translation>
    </message>
    <message>
        <source>A narrow spread makes a fan, and a sine in the angle waves it from side to side.</source>
        <translation>张角较小就成了扇形；在角度中加入正弦，它便左右摇摆。</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Every bullet flies straight; turning the angle a little with each volley draws the curve.</source>
        <translation>每颗子弹都直线飞行；每波把角度转动一点，就画出了曲线。</translation>
    </message>
    <message>
        <source>Aimed stream</source>
        <translation>自机狙连射</translation>
    </message>
    <message>
        <source>Three turrets take turns to fire bursts at you. Keep moving and they miss.</source>
        <translation>三座炮台轮流向你连射。不停移动，它们就打不中。</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>Random places on a line and a range of speeds make weather; the angle is the wind.</source>
        <translation>线段上的随机位置加上速度范围，就成了一场雨；角度就是风向。</translation>
    </message>
    <message>
        <source>Mind the gap</source>
        <translation>小心缺口</translation>
    </message>
    <message>
        <source>A wall is a line of bullets; a gap leaves some out, in a new place each time.</source>
        <translation>墙就是一排子弹；缺口略去其中几颗，每次位置都不同。</translation>
    </message>
    <message>
        <source>Twin spiral</source>
        <translation>双色螺旋</translation>
    </message>
    <message>
        <source>Two emitters share one spot and turn opposite ways, each with its own colour.</source>
        <translation>两个发射器位于同一点，反向旋转，各有各的颜色。</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>花</translation>
    </message>
    <message>
        <source>Speed that rises and falls around a ring, by the index i, opens it into petals.</source>
        <translation>让速度随序号 i 沿圆环起伏，圆环便绽开成花瓣。</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>方阵</translation>
    </message>
    <message>
        <source>Dividing the speed by a cosine flattens a ring into a square.</source>
        <translation>把速度除以余弦，圆环就被压成正方形。</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>喷泉</translation>
    </message>
    <message>
        <source>Accelerate works as gravity: what is thrown up comes down in arcs.</source>
        <translation>用加速模拟重力：抛上去的子弹沿弧线落下。</translation>
    </message>
    <message>
        <source>Stop and go</source>
        <translation>走走停停</translation>
    </message>
    <message>
        <source>Actions run by age: these arrows slow to a halt, turn to face you, and set off again.</source>
        <translation>动作按存在时间执行：这些箭头减速停下，转向你，然后再次出发。</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪花</translation>
    </message>
    <message>
        <source>Emit and vanish at the same age splits a bullet; here the pieces split again.</source>
        <translation>在同一时刻发射并消失，子弹就分裂了；这里的碎片还会再次分裂。</translation>
    </message>
    <message>
        <source>Minnows</source>
        <translation>小鱼群</translation>
    </message>
    <message>
        <source>Homing bullets steer toward you for a while, then give up. Lead them away and sidestep.</source>
        <translation>追踪弹会追你一阵，然后放弃。把它们引开，再侧身躲过。</translation>
    </message>
    <message>
        <source>Bank shot</source>
        <translation>反弹球</translation>
    </message>
    <message>
        <source>Bullets that bounce off the border fold a few streams into a lattice.</source>
        <translation>子弹在边界反弹，几道弹流便折成了网格。</translation>
    </message>
    <message>
        <source>Candy cane</source>
        <translation>拐杖糖</translation>
    </message>
    <message>
        <source>What leaves one side wraps to the other, so a few slanting streams stripe the whole field.</source>
        <translation>从一侧飞出的子弹会从另一侧绕回，几道斜向弹流便让全场布满条纹。</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>灯塔</translation>
    </message>
    <message>
        <source>A laser is a long capsule that stands still: harmless while it warms up, then it sweeps.</source>
        <translation>激光是静止不动的长胶囊：预警时无害，随后开始扫射。</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <translation>8 字形</translation>
    </message>
    <message>
        <source>Formulas in x and y move a clip. This one lays a trail that waits, then falls apart.</source>
        <translation>x 和 y 中的公式能让片段移动。这个片段留下的轨迹先停留片刻，再四散开来。</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>烟花</translation>
    </message>
    <message>
        <source>Harmless rockets climb and burst; their sparks slow down and drift down.</source>
        <translation>无害的火箭升空后炸开，火花逐渐减速，缓缓飘落。</translation>
    </message>
    <message>
        <source>Rock field</source>
        <translation>陨石带</translation>
    </message>
    <message>
        <source>A pool keeps a set number alive: each rock that leaves is replaced from the edges.</source>
        <translation>对象池保持固定的存活数量：每飞走一块陨石，就从边缘补上一块。</translation>
    </message>
    <message>
        <source>Parade</source>
        <translation>花车巡游</translation>
    </message>
    <message>
        <source>Bodies can carry emitters: each float drops hoops as it crosses the sky.</source>
        <translation>物体可以携带发射器：每辆花车横穿天空时都会撒下圆环。</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>光圈</translation>
    </message>
    <message>
        <source>Rings born on a wide circle swirl inward and out again. Each leaves an opening.</source>
        <translation>生成在大圆上的弹环向内旋入，再向外散开。每一环都留有缺口。</translation>
    </message>
    <message>
        <source>Laser grid</source>
        <translation>激光网</translation>
    </message>
    <message>
        <source>Faint lines show where the lasers will be. Find an empty cell before they light up.</source>
        <translation>淡淡的线条预示激光的位置。在亮起之前找个空格躲好。</translation>
    </message>
    <message>
        <source>River</source>
        <translation>河流</translation>
    </message>
    <message>
        <source>Close-set walls whose gap follows a sine become a winding channel to steer along.</source>
        <translation>密排的弹墙，缺口随正弦摆动，形成一条可供穿行的蜿蜒河道。</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>星系</translation>
    </message>
    <message>
        <source>A long, easing turn bends every path, and random speeds blur two arms into stars.</source>
        <translation>漫长的缓动转向让每条轨迹弯曲，随机速度把两条旋臂散成繁星。</translation>
    </message>
    <message>
        <source>Double helix</source>
        <translation>双螺旋</translation>
    </message>
    <message>
        <source>Two origins that swing in opposite phase twist their strands, with rungs strung between.</source>
        <translation>两个反相摆动的发射点让两条链相互缠绕，中间连着一道道横档。</translation>
    </message>
    <message>
        <source>Boomerangs</source>
        <translation>回旋镖</translation>
    </message>
    <message>
        <source>A speed that passes through zero brings bullets back. Dodge each throw twice.</source>
        <translation>速度越过零点，子弹就会飞回来。每一掷都要躲两次。</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Any outline can be a ring: let the speed trace it, and the shape grows as it flies.</source>
        <translation>任何轮廓都能做成弹环：用速度描出它，图形就会边飞边长大。</translation>
    </message>
    <message>
        <source>Kaleidoscope</source>
        <translation>万花筒</translation>
    </message>
    <message>
        <source>All together: orbiting carriers, mirrored turns and pulsing rings in six-fold symmetry.</source>
        <translation>集大成之作：环绕的载体、镜像的转向和脉动的弹环，构成六重对称。</translation>
    </message>
    <message>
        <source>No way through</source>
        <translation>无路可走</translation>
    </message>
    <message>
        <source>Art is not the hitbox</source>
        <translation>图像不等于判定框</translation>
    </message>
    <message>
        <source>Why do games make the player&apos;s hitbox smaller than its picture?</source>
        <translation>为什么游戏要把自机的判定框做得比图像小？</translation>
    </message>
    <message>
        <source>A hit that looks like a miss feels unfair, while a miss that looks like a hit feels like skill. So games err on the player&apos;s side.</source>
        <translation>看起来没碰到却判为命中，会让人觉得不公平；看起来碰到了却没事，会让人觉得自己技术好。所以游戏宁可偏向玩家。</translation>
    </message>
    <message>
        <source>Two circles</source>
        <translation>两个圆</translation>
    </message>
    <message>
        <source>Two boxes</source>
        <translation>两个矩形</translation>
    </message>
    <message>
        <source>Suppose gx is negative. Must the boxes collide?</source>
        <translation>假设 gx 为负，两个矩形一定碰撞吗？</translation>
    </message>
    <message>
        <source>No. One may be wholly above the other. They collide only when there is no gap in either direction.</source>
        <translation>不一定。一个可能完全在另一个的上方。只有两个方向上都没有间隙，它们才碰撞。</translation>
    </message>
    <message>
        <source>Just touching</source>
        <translation>恰好接触</translation>
    </message>
    <message>
        <source>These boxes share an edge and nothing more: the gap is exactly 0. Whether that is a hit is a choice, made by writing &lt; or ≤. Drag B away and back, then change the rule in the menu above the picture.</source>
        <translation>这两个矩形只有一条边重合：间隙恰好为 0。这算不算命中是一种约定，取决于写的是 &lt; 还是 ≤。把 B 拖开再拖回来，然后在图上方的菜单中更改规则。</translation>
    </message>
    <message>
        <source>The strict one, &lt;. With ≤, resting on the floor counts as a collision.</source>
        <translation>严格不等号 &lt;。若用 ≤，站在地面上也算碰撞。</translation>
    </message>
    <message>
        <source>A circle and a box</source>
        <translation>圆与矩形</translation>
    </message>
    <message>
        <source>Where is the nearest point when the centre is inside the box?</source>
        <translation>圆心在矩形内部时，最近点在哪里？</translation>
    </message>
    <message>
        <source>It is the centre itself, because clamping changes nothing. So d is 0 and the test says hit.</source>
        <translation>就是圆心本身，因为限制后坐标不变。所以 d 为 0，检测结果为命中。</translation>
    </message>
    <message>
        <source>A point in a triangle</source>
        <translation>三角形内的点</translation>
    </message>
    <message>
        <source>Why does the slope test break when a side is upright?</source>
        <translation>为什么有一条边竖直时，斜率检测就会失效？</translation>
    </message>
    <message>
        <source>An upright side has no slope: finding it divides by zero. A cross product only multiplies and subtracts.</source>
        <translation>竖直的边斜率不存在：求斜率时会除以零。叉积只用到乘法和减法。</translation>
    </message>
    <message>
        <source>Rotation swells the bounding box</source>
        <translation>旋转会撑大包围盒</translation>
    </message>
    <message>
        <source>A bounding box is the smallest upright box around a shape. It is quick to test, but around a turned shape it is mostly empty. Click the plank A and turn it by its round handle. Wherever B&apos;s centre is in the shading, the boxes report a false hit.</source>
        <translation>包围盒是能围住图形的最小轴对齐矩形。它检测起来很快，但图形旋转后，盒内大部分是空的。点击木板 A，用圆形手柄旋转它。只要 B 的中心在着色区域内，包围盒就会误报命中。</translation>
    </message>
    <message>
        <source>If bounding boxes give false hits, why does nearly every game use them?</source>
        <translation>既然包围盒会误报，为什么几乎所有游戏都用它？</translation>
    </message>
    <message>
        <source>They never miss a real hit. So they throw out most pairs cheaply, and the exact test decides the few that remain.</source>
        <translation>它从不漏掉真正的命中。因此能以很低的代价排除大多数配对，剩下的少数再交给精确检测。</translation>
    </message>
    <message>
        <source>Separating axes</source>
        <translation>分离轴</translation>
    </message>
    <message>
        <source>How many axes must be tried before you may say “apart”? And “hit”?</source>
        <translation>要试过多少条轴才能断定“分离”？断定“命中”呢？</translation>
    </message>
    <message>
        <source>One gap proves that they are apart, so the first may be enough. A hit is certain only after every axis has been tried.</source>
        <translation>一个间隙就能证明分离，所以可能第一条就够了。而只有试遍所有的轴，才能确定命中。</translation>
    </message>
    <message>
        <source>Push-out</source>
        <translation>推出</translation>
    </message>
    <message>
        <source>Knowing that two shapes overlap is often not enough: the game must part them. The shortest way out is along the axis with the least overlap. Drag B through A and watch the arrow change sides.</source>
        <translation>只知道两个图形重叠往往还不够：游戏必须把它们分开。最短的脱离方向沿着重叠最少的那条轴。拖动 B 穿过 A，观察箭头如何换边。</translation>
    </message>
    <message>
        <source>A fast ball sinks more than halfway into a wall in one step. Where does it come out?</source>
        <translation>一个高速小球在一步之内陷入墙中过半。它会从哪里出来？</translation>
    </message>
    <message>
        <source>On the far side, because that is now the shortest way. Push-out knows nothing of where the ball came from.</source>
        <translation>从墙的另一侧，因为此时那边最近。推出时并不知道球是从哪里来的。</translation>
    </message>
    <message>
        <source>A circle and a triangle</source>
        <translation>圆与三角形</translation>
    </message>
    <message>
        <source>Shrink the circle to its centre, and grow the triangle by the same radius. The circle meets the triangle exactly when its centre is inside the grown outline. Drag B along the dashed line.</source>
        <translation>把圆缩成圆心，再把三角形向外膨胀同样的半径。当且仅当圆心在膨胀后的轮廓内，圆与三角形相碰。沿虚线拖动 B。</translation>
    </message>
    <message>
        <source>Why are the grown outline&apos;s corners round?</source>
        <translation>为什么膨胀后的轮廓是圆角的？</translation>
    </message>
    <message>
        <source>Near a corner, the nearest point of the triangle is the corner itself, and the points at one distance from it form an arc.</source>
        <translation>在顶点附近，三角形上的最近点就是顶点本身，而到它距离相等的点构成一段圆弧。</translation>
    </message>
    <message>
        <source>The fixed step and tunnelling</source>
        <translation>固定步长与穿透</translation>
    </message>
    <message>
        <source>The wall is 10 thick, the bullet 20 wide and its step 90 long. How often does it get through unseen?</source>
        <translation>墙厚 10，子弹宽 20，每步前进 90。它穿墙而不被发现的概率是多少？</translation>
    </message>
    <message>
        <source>Two times in three. Only 10 + 20 = 30 of every 90 landing places meet the wall.</source>
        <translation>三分之二。长为 90 的一步中，只有长 10 + 20 = 30 的一段会碰到墙。</translation>
    </message>
    <message>
        <source>Many bullets: all pairs or a grid</source>
        <translation>大量子弹：两两检测还是网格</translation>
    </message>
    <message>
        <source>Aiming with a unit vector</source>
        <translation>用单位向量瞄准</translation>
    </message>
    <message>
        <source>What goes wrong when B is exactly on A?</source>
        <translation>B 恰好与 A 重合时会出什么问题？</translation>
    </message>
    <message>
        <source>The length is 0, and dividing by it gives no number at all. The code must choose a direction for that case; Graze fires down.</source>
        <translation>长度为 0，除以它得不到任何数。代码必须为这种情况选定一个方向；Graze 选择向下发射。</translation>
    </message>
    <message>
        <source>A bullet pool</source>
        <translation>子弹对象池</translation>
    </message>
    <message>
        <source>A bullet that dies on B stops inside the field, so it is never outside and never replaced. Ask “dead?” first, or ask both.</source>
        <translation>撞上 B 而死亡的子弹停在场内，永远不会出界，也就永远不会被替换。应先问“死亡了吗？”，或者两个都问。</translation>
    </message>
    <message>
        <source>An example of an impossible pattern. A radius under 7 opens the gap.</source>
        <translation>一个无解弹幕的例子。半径小于 7 时，缺口才能通过。</translation>
    </message>
    <message>
        <source>Fight through the fleet, gather power, and break every attack of its flagship.</source>
        <translation>杀出舰队的包围，积攒火力，击破旗舰的每一种攻击。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Lunatic</source>
        <translation>疯狂</translation>
    </message>
    <message>
        <source>Tide Rings</source>
        <translation>潮汐之环</translation>
    </message>
    <message>
        <source>Starfall</source>
        <translation>星落</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>舷侧齐射</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>漩涡</translation>
    </message>
    <message>
        <source>Serpent Beams</source>
        <translation>灵蛇光束</translation>
    </message>
    <message>
        <source>Full Armour</source>
        <translation>全装甲</translation>
    </message>
    <message>
        <source>Last Bloom</source>
        <translation>最后的绽放</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>棱镜</translation>
    </message>
    <message>
        <source>A stack fires each body several times, and the variant picks its colour from a list.</source>
        <translation>叠层会把每个物体发射多次，变体则从列表中为它挑选颜色。</translation>
    </message>
    <message>
        <source>Pentagram</source>
        <translation>五芒星</translation>
    </message>
    <message>
        <source>Bodies start on a path, and a speed that goes by their distance keeps its shape as it grows.</source>
        <translation>物体从路径上发出；速度与距离成正比，图形变大时形状不变。</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>水母</translation>
    </message>
    <message>
        <source>A tail makes a curved laser of a round body, and a repeated turn makes it wave.</source>
        <translation>拖尾把圆形物体变成曲线激光，重复的转向让它摆动起来。</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>交错</translation>
    </message>
    <message>
        <source>One wave follows a path, and a mirrored clip sends its twin from the other side.</source>
        <translation>一支编队沿路径飞行，镜像片段从另一侧派出它的孪生编队。</translation>
    </message>
    <message>
        <source>Windmills</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>A compound hitbox is hit only where one of its parts is, so you can slip between the sails.</source>
        <translation>组合判定框只在各个部分所在之处才算命中，所以你可以从叶片之间穿过。</translation>
    </message>
    <message>
        <source>Gold Rush</source>
        <translation>淘金热</translation>
    </message>
    <message>
        <source>Items give score and bombs, and a magnet draws them in. Press X to use a bomb.</source>
        <translation>道具会给予得分和炸弹，磁铁会把它们吸过来。按 X 使用炸弹。</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>接力</translation>
    </message>
    <message>
        <source>Each clip waits until the one before is cleared, and the last one wins the game.</source>
        <translation>每个片段都要等前一个被清除，清除最后一个即可获胜。</translation>
    </message>
    <message>
        <source>Both at once</source>
        <translation>左右齐上</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>决斗</translation>
    </message>
    <message>
        <source>A boss with three phases on three levels. Each phase ends by damage or by its timeout.</source>
        <translation>一个有三个阶段、三个难度等级的首领。每个阶段因伤害或时限而结束。</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>涟漪</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>纸风车</translation>
    </message>
    <message>
        <source>Lances</source>
        <translation>长枪</translation>
    </message>
    <message>
        <source>The player sees a ship, but the game tests only the small circle inside it: its hitbox. That is hit when the distance d between the centres is no more than the radii rA and rB added up. A game may add a margin m to that sum; here it is −5, which forgives shallow overlaps. Drag the bullet B through a wing, then into the circle.</source>
        <translation>玩家看到的是飞船，但游戏只检测其中的小圆，也就是它的判定框。两个圆心的距离 d 不超过半径 rA 与 rB 之和时即为命中。游戏可以在这个和上加一个边距 m；这里是 −5，因此浅浅的重叠不算命中。把子弹 B 拖过机翼，再拖进圆里。</translation>
    </message>
    <message>
        <source>Upright boxes are tested one direction at a time. A gap from side to side (gx) or from top to bottom (gy) keeps them apart. A negative gap is an overlap. Drag B until both gaps are negative.</source>
        <translation>正放的矩形一次检测一个方向。左右方向的间隙（gx）或上下方向的间隙（gy）都能使它们分离。负的间隙就是重叠。拖动 B，直到两个间隙都为负。</translation>
    </message>
    <message>
        <source>A hero stands on the floor. Which comparison stops the game from reporting a crash all the time?</source>
        <translation>主角站在地板上。用哪种比较，游戏才不会一直报告碰撞？</translation>
    </message>
    <message>
        <source>To clamp a number is to move it to the nearest one within a range. Clamping the centre&apos;s x and y to the box&apos;s sides gives the point of the box nearest to the circle. Then it is one distance against one radius. Drag B along a side and around a corner.</source>
        <translation>“限制”一个数，就是把它移到某个范围内离它最近的数。把圆心的 x 和 y 限制在矩形的各边之间，就得到矩形上离圆最近的点。然后只需比较一个距离和一个半径。沿着一条边拖动 B，再绕过一个角。</translation>
    </message>
    <message>
        <source>A shape is convex if it has no dents. Shine a light past two convex shapes and look at their shadows on a line, called an axis. If any axis shows a gap, the shapes are apart. For polygons, only the axes at right angles to an edge need trying. Drag B, and step through the axes with the buttons above the picture.</source>
        <translation>没有凹陷的图形叫作凸图形。让光照过两个凸图形，观察它们在一条直线（称为轴）上的投影。只要有一条轴上出现间隙，图形就是分离的。对于多边形，只需尝试与某条边垂直的轴。拖动 B，并用图上方的按钮逐一查看各条轴。</translation>
    </message>
    <message>
        <source>A game moves in steps and looks only at where things land. This bullet was on one side of the wall and is now on the other: that is tunnelling. A sweep tests its whole path instead. Drag B: wherever it lands in the shading, it has gone through without ever landing on the wall.</source>
        <translation>游戏按步推进，只看物体落在哪里。这颗子弹原来在墙的一侧，现在到了另一侧，这就是穿透。扫掠则检测它的整条路径。拖动 B：只要落在阴影里，它就是从未落在墙上而穿了过去。</translation>
    </message>
    <message>
        <source>Testing everything against everything soon costs too much. A grid first sorts the bullets into cells, so that B is tested only against those in the cells it covers. Change the number of bullets and of cells with the sliders: large cells leave many tests, and small ones make B visit many cells.</source>
        <translation>让所有物体两两检测，代价很快就会过高。网格先把子弹分到各个格子里，于是 B 只需与它覆盖的格子中的子弹检测。用滑块改变子弹数和格子数：格子大则检测多，格子小则 B 要访问很多格子。</translation>
    </message>
    <message>
        <source>With ten times as many bullets, how many times as many pairs are there?</source>
        <translation>子弹数变为十倍，配对数变为多少倍？</translation>
    </message>
    <message>
        <source>About a hundred times, since n bullets make n·(n − 1)/2 pairs. A grid tests only those that share a cell, so its work depends on how crowded the cells are.</source>
        <translation>大约一百倍，因为 n 颗子弹有 n·(n − 1)/2 对。网格只检测同处一格的配对，所以工作量取决于格子有多拥挤。</translation>
    </message>
    <message>
        <source>A vector is a way: so far across and so far down. To aim from A at B, take the vector between them and divide it by its length d. That leaves the unit vector u, of length 1, to multiply by the speed. Drag B near and far: the velocity v keeps its length.</source>
        <translation>向量就是一段位移：横向多少，纵向多少。要从 A 瞄准 B，取两者之间的向量，除以它的长度 d，得到长度为 1 的单位向量 u，再乘以速率。把 B 拖近、拖远：速度 v 的长度不变。</translation>
    </message>
    <message>
        <source>A pool makes its bullets once and uses them again. This one has twenty slots, shown in a row. A bullet flies, then dies on the shield B or leaves the field, and should be born again. But this pool asks “is it outside?” first, and does nothing more for a bullet that is not. Drag B, and step through time with the buttons above the picture.</source>
        <translation>对象池只创建一次子弹，之后反复使用。这个池有二十个槽位，排成一行。子弹飞行，然后死在护盾 B 上或飞出场地，接着应当重生。但这个池先问“它在场外吗？”，不在场外的子弹就不再处理。拖动 B，并用图上方的按钮推进时间。</translation>
    </message>
    <message>
        <source>Why does the pool run out of bullets, and what is the cure?</source>
        <translation>对象池的子弹为什么会耗尽？该怎么解决？</translation>
    </message>
    <message>
        <source>A point in a box</source>
        <translation>点与矩形</translation>
    </message>
    <message>
        <source>Did the click land on the button? A point is in an upright box when its x is between the left and the right side, and its y between the top and the bottom (y points down). Drag the point B in and out. Then pick the wrong test in the menu, which takes the box&apos;s top left corner for its centre.</source>
        <translation>鼠标点中按钮了吗？点的 x 在左右两边之间、y 在上下两边之间（y 轴朝下）时，它就在正放的矩形内。把点 B 拖进拖出。然后在菜单中选择那个错误的检测，它把矩形的左上角当成了中心。</translation>
    </message>
    <message>
        <source>The box is 120 wide and 80 high. On how much of it does the wrong test find the point?</source>
        <translation>矩形宽 120、高 80。在它多大的部分上，错误的检测能找到这个点？</translation>
    </message>
    <message>
        <source>On a quarter. The wrong box is off by 60 across and 40 down, so the two share only 60 by 40.</source>
        <translation>四分之一。错误的矩形横向偏了 60，纵向偏了 40，所以两者只有 60 × 40 是共有的。</translation>
    </message>
    <message>
        <source>Two segments</source>
        <translation>两条线段</translation>
    </message>
    <message>
        <source>A segment is the straight piece of line between two ends. Two segments cross when the ends of each lie on opposite sides of the other&apos;s line. Each c is a cross product, whose sign tells the side. Drag B across A. In the shading, a test that only asks about B&apos;s ends finds a hit that is not there.</source>
        <translation>线段是直线上两个端点之间的部分。每条线段的两个端点都位于另一条所在直线的两侧时，两条线段相交。每个 c 都是一个叉积，其符号说明在哪一侧。拖动 B 穿过 A。在阴影里，只检查 B 的端点的检测会报告并不存在的命中。</translation>
    </message>
    <message>
        <source>Why is it not enough that B&apos;s ends lie on opposite sides of A&apos;s line?</source>
        <translation>为什么 B 的端点位于 A 所在直线的两侧还不够？</translation>
    </message>
    <message>
        <source>The line goes on for ever, and A does not. B may cross the line beyond an end of A; only the second pair of signs rules that out.</source>
        <translation>直线无限延伸，而 A 不是。B 可能在 A 的端点之外穿过这条直线；只有第二对符号才能排除这种情况。</translation>
    </message>
    <message>
        <source>A ray and a box</source>
        <translation>射线与矩形</translation>
    </message>
    <message>
        <source>A ray starts at a point and goes on for ever in one direction d, like a line of sight. Its points are start + t·d, for t from 0. Find the values of t at which it is between the box&apos;s left and right sides (tx), and between its top and bottom (ty). It hits if the last entry comes no later than the first exit. Click A and turn it.</source>
        <translation>射线从一点出发，沿方向 d 无限延伸，就像视线。它上面的点是 起点 + t·d，t 从 0 开始。求出它位于矩形左右两边之间的 t（tx），以及位于上下两边之间的 t（ty）。若最晚的进入不迟于最早的离开，就是命中。点击 A 并旋转它。</translation>
    </message>
    <message>
        <source>The last entry is never taken to be less than 0. What would go wrong otherwise?</source>
        <translation>最晚的进入从不取小于 0 的值。否则会出什么问题？</translation>
    </message>
    <message>
        <source>A negative t is behind the start, so the ray would hit boxes at its back. The wrong test in the menu shades where.</source>
        <translation>负的 t 在起点的后方，射线就会命中它背后的矩形。菜单中错误的检测会用阴影标出这些位置。</translation>
    </message>
    <message>
        <source>Sliding and bouncing</source>
        <translation>滑动与反弹</translation>
    </message>
    <message>
        <source>After a hit, the game must change the velocity v. The normal n is the unit vector straight out of the surface. The dot product s = vx·nx + vy·ny is how much of v goes along n. Taking that part away makes B slide, and taking it away twice makes B bounce. B stands where its step would end with no wall. Drag it, turn A, and move the Bounce slider.</source>
        <translation>命中之后，游戏必须改变速度 v。法线 n 是垂直于表面、朝外的单位向量。点积 s = vx·nx + vy·ny 表示 v 沿 n 的分量。去掉这个分量，B 就滑动；去掉两倍，B 就反弹。B 画在没有墙时这一步的终点。拖动它，旋转 A，再移动“反弹”滑块。</translation>
    </message>
    <message>
        <source>At a bounce of 100 %, what happens to B&apos;s speed? And at 0 %?</source>
        <translation>反弹为 100 % 时，B 的速率会怎样？为 0 % 时呢？</translation>
    </message>
    <message>
        <source>At 100 % it stays the same, and only the direction changes. At 0 % only the part along the surface is left, so a ball that comes head on stops.</source>
        <translation>100 % 时速率不变，只有方向改变。0 % 时只剩下沿表面的分量，所以正面撞来的球会停下。</translation>
    </message>
    <message>
        <source>Compound hitboxes</source>
        <translation>复合判定框</translation>
    </message>
    <message>
        <source>The tests so far need convex shapes, but a ship has dents. A compound hitbox is made of several convex parts, and it is hit where any of them is. Drag B into a notch, and move the parts. The wrong test wraps all of them in one convex outline.</source>
        <translation>前面的检测都要求凸图形，但飞船是有凹陷的。复合判定框由几个凸的部分组成，任何一部分被命中就算命中。把 B 拖进凹口，再移动各个部分。错误的检测用一个凸轮廓把它们全部包住。</translation>
    </message>
    <message>
        <source>A hitbox has 4 parts, and 500 bullets fly. How many tests is that, and how can most be saved?</source>
        <translation>判定框有 4 个部分，场上有 500 颗子弹。共要检测多少次？怎样省去其中大部分？</translation>
    </message>
    <message>
        <source>4·500 = 2000. Test one bounding box around all the parts first: a bullet that misses it misses every part.</source>
        <translation>4·500 = 2000。先检测包住所有部分的一个包围盒：没有命中它的子弹不会命中任何部分。</translation>
    </message>
    <message>
        <source>Pixel masks</source>
        <translation>像素遮罩</translation>
    </message>
    <message>
        <source>A mask has one bit for each pixel of a picture: 1 where it is solid, 0 where it is clear. Two masks hit when some pixel is 1 in both, and the operation &amp; finds that for a whole row at once. Here a pixel is 1 if its centre is in the shape. Drag B until the outlines just meet, and change the size of the pixels.</source>
        <translation>遮罩为图片的每个像素保存一个二进制位：实心处为 1，透明处为 0。某个像素在两个遮罩中都是 1，就是命中；运算 &amp; 能一次检查一整行。这里，像素的中心在图形内时为 1。拖动 B，直到轮廓刚好相交，再改变像素的大小。</translation>
    </message>
    <message>
        <source>With pixels half as wide, how many times as many does a mask have? What does a shape&apos;s test tell that a mask&apos;s does not?</source>
        <translation>像素的宽度减半后，遮罩的像素数变为几倍？图形的检测能告诉我们哪些遮罩给不出的信息？</translation>
    </message>
    <message>
        <source>Four times as many. A shape also tells how deep the hit is and which way is out, and it can turn without being made anew.</source>
        <translation>四倍。图形还能给出命中有多深、该往哪边推出，而且旋转时不必重新生成。</translation>
    </message>
    <message>
        <source>Grid, quadtree, sort and sweep</source>
        <translation>网格、四叉树、排序扫描</translation>
    </message>
    <message>
        <source>A broad phase is a quick way to pick the pairs that are worth an exact test. Here are three; the buttons above the picture go from one to the next. Half of the bullets are anywhere, and half swarm inside B. Drag B&apos;s corners to make the swarm tight, wide or tall, and compare the counts.</source>
        <translation>粗略阶段用来快速挑出值得精确检测的配对。这里有三种方法，用图上方的按钮切换。一半子弹随处分布，另一半聚集在 B 内。拖动 B 的角，让这群子弹变紧、变宽或变高，并比较各个计数。</translation>
    </message>
    <message>
        <source>Which of the three suffers most when the swarm is a thin upright column?</source>
        <translation>子弹聚成又细又高的一列时，三种方法中哪一种最吃亏？</translation>
    </message>
    <message>
        <source>Sort and sweep. It only sorts from side to side, and in a column all the bullets overlap that way, however far apart they are.</source>
        <translation>排序扫描。它只按左右方向排序，而一列子弹无论相距多远，在这个方向上都互相重叠。</translation>
    </message>
    <message>
        <source>The Minkowski difference</source>
        <translation>闵可夫斯基差</translation>
    </message>
    <message>
        <source>Take every point a of A and every point b of B, and plot a − b. All those points make a new convex shape, A − B: the Minkowski difference. A point that A and B share gives a − b = (0, 0), the origin, marked with a cross. So a test of two shapes becomes a test of one point. Drag B into A.</source>
        <translation>取 A 的每个点 a 和 B 的每个点 b，画出 a − b。所有这些点构成一个新的凸图形 A − B，即闵可夫斯基差。A 与 B 的公共点给出 a − b = (0, 0)，也就是用叉号标出的原点。于是两个图形的检测变成了一个点的检测。把 B 拖进 A。</translation>
    </message>
    <message>
        <source>B moves 10 to the right. What does A − B do?</source>
        <translation>B 向右移动 10，A − B 会怎样？</translation>
    </message>
    <message>
        <source>It moves 10 to the left and keeps its outline, because every b is subtracted.</source>
        <translation>它向左移动 10，轮廓不变，因为每个 b 都是被减去的。</translation>
    </message>
    <message>
        <source>GJK, round by round</source>
        <translation>GJK：一轮一轮来</translation>
    </message>
    <message>
        <source>GJK, after Gilbert, Johnson and Keerthi, asks whether A − B holds the origin without ever building it. Each round takes a direction d, the point a of A that is farthest along it, and the point b of B that is farthest against it. Then w = a − b is the farthest point of A − B. Up to three such points are kept, and the next d points from them to the origin. Step through the rounds.</source>
        <translation>GJK 得名于 Gilbert、Johnson 和 Keerthi，它不必构造 A − B，就能判断其是否包含原点。每一轮取一个方向 d、A 上沿 d 最远的点 a，以及 B 上沿反方向最远的点 b，于是 w = a − b 就是 A − B 上最远的点。最多保留三个这样的点，下一个 d 从它们指向原点。请逐轮查看。</translation>
    </message>
    <message>
        <source>What must GJK know of a shape to test it?</source>
        <translation>GJK 要检测一个图形，需要知道它的什么？</translation>
    </message>
    <message>
        <source>Only its farthest point in any direction. So the same few lines serve polygons, circles and capsules.</source>
        <translation>只需知道它在任意方向上最远的点。所以同样几行代码适用于多边形、圆和胶囊。</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>进阶</translation>
    </message>
    <message>
        <source>One lesson</source>
        <translation>一节课</translation>
    </message>
    <message>
        <source>A one-week unit</source>
        <translation>一周教学单元</translation>
    </message>
    <message>
        <source>For an edge (ex, ey) and the way (px, py) from its start to the point, the sign of ex·py − ey·px tells on which side of the edge the point is. The point is inside when all three edges give the same sign. Drag B in and out. Then pick the wrong test by slopes in the menu, click A and turn it: shading marks where that test fails.</source>
        <translation>对于一条边 (ex, ey) 和从其起点到该点的位移 (px, py)，ex·py − ey·px 的符号表明该点在这条边的哪一侧。三条边给出的符号都相同时，点就在内部。把 B 拖进拖出。然后在菜单中选择用斜率的错误检测，点击 A 并旋转它：阴影标出该检测出错的地方。</translation>
    </message>
    <message>
        <source>Two circles meet when their centres are no farther apart than their two radii added up. From one centre to the other is dx across and dy down. Those are two sides of a right triangle, and the distance d is the third. Drag B around A and watch d.</source>
        <translation>两个圆心的距离不超过两半径之和时，两圆相交。从一个圆心到另一个圆心，横向是 dx，纵向是 dy。它们是直角三角形的两条直角边，距离 d 是第三条边。绕着 A 拖动 B，观察 d。</translation>
    </message>
    <message>
        <source>Games often test two circles without taking a square root. How can they do that, and why is it still right?</source>
        <translation>游戏检测两个圆时常常不开平方。这是怎么做到的？为什么仍然正确？</translation>
    </message>
    <message>
        <source>They compare d² with the square of the sum of the radii. Neither side is ever negative, so comparing their squares gives the same answer as comparing them.</source>
        <translation>比较 d² 与半径之和的平方。两边都不会是负数，所以比较它们的平方与直接比较它们，结果相同。</translation>
    </message>
    <message>
        <source>Familiars</source>
        <translation>使魔</translation>
    </message>
    <message>
        <source>Familiars are attached to the boss and orbit it. You can shoot them, and they go when its phase ends.</source>
        <translation>使魔附着于首领并绕其旋转。它们可以被击落，并在该阶段结束时消失。</translation>
    </message>
    <message>
        <source>Coven</source>
        <translation>群魔</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>孤身</translation>
    </message>
    <message>
        <source>Searchlight</source>
        <translation>探照灯</translation>
    </message>
    <message>
        <source>A laser attached to a moving boss: first a warning line, then a beam that sweeps. It counts as one graze.</source>
        <translation>附着在移动首领上的激光：先是预警线，然后是横扫的光束。它只算一次擦弹。</translation>
    </message>
    <message>
        <source>Clipped wings</source>
        <translation>折翼</translation>
    </message>
    <message>
        <source>The core cannot be hurt until both wings are shot off, and then it changes its attack. Your ship fires by itself.</source>
        <translation>两翼都被击落之前核心不会受伤，之后它会改变攻击。你的战机会自动射击。</translation>
    </message>
    <message>
        <source>Shielded</source>
        <translation>护盾</translation>
    </message>
    <message>
        <source>Exposed</source>
        <translation>暴露</translation>
    </message>
    <message>
        <source>Serpent</source>
        <translation>长蛇</translation>
    </message>
    <message>
        <source>Segments attached as a chain follow the way that their head took. Shoot one, and the rest close up.</source>
        <translation>连成链的各节沿着蛇头走过的路前进。击落一节，其余的会补上。</translation>
    </message>
    <message>
        <source>Falling stars</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>Each star is rigid: its bullets turn with a spinning hub. Then they detach, and it falls apart.</source>
        <translation>每颗星都是刚体：子弹随自转的轴心一起转动。随后它们脱离，星星散开。</translation>
    </message>
    <message>
        <source>Convoy</source>
        <translation>车队</translation>
    </message>
    <message>
        <source>Tanks stand on the scrolling ground, and their barrels face you. You fly over them unharmed.</source>
        <translation>坦克停在卷动的地面上，炮管始终对着你。从它们上方飞过不会受伤。</translation>
    </message>
    <message>
        <source>Roadblock</source>
        <translation>路障</translation>
    </message>
    <message>
        <source>Clips set the scroll: it slows to a halt for the boss, and goes on when the boss has gone.</source>
        <translation>片段控制卷动：首领出现时减速停下，首领离开后继续。</translation>
    </message>
    <message>
        <source>Wingmen</source>
        <translation>僚机</translation>
    </message>
    <message>
        <source>Options fly in formation beside you. Hold Shift to draw them in, and shoot enemies to gain the power for more.</source>
        <translation>子机在你身旁编队飞行。按住 Shift 可收拢它们，击落敌机可提升火力、增加子机。</translation>
    </message>
    <message>
        <source>Seekers</source>
        <translation>追踪弹</translation>
    </message>
    <message>
        <source>Missiles home on the nearest enemy, and a lance pierces a whole column. Your ship fires by itself.</source>
        <translation>导弹追踪最近的敌机，光矛贯穿整列敌机。你的战机会自动射击。</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>意外之财</translation>
    </message>
    <message>
        <source>When a phase ends, each bullet is cancelled into a medal that flies to you.</source>
        <translation>阶段结束时，每颗子弹都会化为一枚飞向你的勋章。</translation>
    </message>
    <message>
        <source>Cold snap</source>
        <translation>寒潮</translation>
    </message>
    <message>
        <source>Every five seconds all embers become ice at once. The ice stands still, and then scatters.</source>
        <translation>每隔五秒，所有火星同时变成冰。冰先静止，然后四散。</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>雷区</translation>
    </message>
    <message>
        <source>A mine waits until you are near, and then it bursts.</source>
        <translation>水雷等你靠近时才会爆开。</translation>
    </message>
    <message>
        <source>Fury</source>
        <translation>狂怒</translation>
    </message>
    <message>
        <source>The interval is a formula of health, so the boss fires faster as it is hurt. Your ship fires by itself.</source>
        <translation>间隔是 health 的公式，所以首领受伤越重射得越快。你的战机会自动射击。</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>连击</translation>
    </message>
    <message>
        <source>Each kill lengthens a chain that multiplies the score. Two seconds without a kill end it. Your ship fires by itself.</source>
        <translation>每次击落都会延长连击，使得分成倍增加。两秒内没有击落则连击中断。你的战机会自动射击。</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>晋升</translation>
    </message>
    <message>
        <source>The rank rises while you survive and falls when you are hit. A score of 1,000 earns an extra life.</source>
        <translation>存活时难度上升，被击中时难度下降。得分达到 1,000 可多得一条命。</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>复仇</translation>
    </message>
    <message>
        <source>An enemy fires back as it dies, unless you are close to it. Your ship fires by itself.</source>
        <translation>敌机被击落时会还击，除非你离它很近。你的战机会自动射击。</translation>
    </message>
    <message>
        <source>Pinball</source>
        <translation>弹珠台</translation>
    </message>
    <message>
        <source>Walls stop you and bounce the bullets. A wall can have any shape.</source>
        <translation>墙会挡住你并反弹子弹。墙可以是任何形状。</translation>
    </message>
    <message>
        <source>Midnight Sea</source>
        <translation>午夜之海</translation>
    </message>
    <message>
        <source>Break the blockade on a sea that has not seen the sun for forty days.</source>
        <translation>在四十天不见太阳的海上突破封锁。</translation>
    </message>
    <message>
        <source>Bringer of dawn</source>
        <translation>唤来黎明的人</translation>
    </message>
    <message>
        <source>Stage 1: Midnight Sea</source>
        <translation>第一关：午夜之海</translation>
    </message>
    <message>
        <source>Warning: Manta</source>
        <translation>警告：蝠鲼</translation>
    </message>
    <message>
        <source>Escort Ring</source>
        <translation>护卫之环</translation>
    </message>
    <message>
        <source>Spread Wings</source>
        <translation>展翼</translation>
    </message>
    <message>
        <source>Undertow</source>
        <translation>暗流</translation>
    </message>
    <message>
        <source>Spring Tide</source>
        <translation>大潮</translation>
    </message>
    <message>
        <source>Forty days of night, Wren. Reach the Eclipse and give us back the sun.</source>
        <translation>黑夜已经四十天了，小鹪。飞到“日蚀”那里，把太阳夺回来。</translation>
    </message>
    <message>
        <source>Shoot enemies inside your ring, and they drop medals. Each medal raises the chain that multiplies your score.</source>
        <translation>在你的圆圈里击落敌人，就会掉出勋章。每枚勋章都提高连击（Chain），得分要乘以它。</translation>
    </message>
    <message>
        <source>A dropped medal costs five, and a hit or a bomb costs half. Fly high to draw the medals in.</source>
        <translation>漏掉一枚勋章，连击减五；中弹或放炸弹则减半。飞到高处可以吸来勋章。</translation>
    </message>
    <message>
        <source>Admiral Vesper</source>
        <translation>维斯珀上将</translation>
    </message>
    <message>
        <source>One little bird, out so late? Manta, pull her under.</source>
        <translation>一只小鸟，这么晚还在外面？蝠鲼，把她拖下水。</translation>
    </message>
    <message>
        <source>Its core is shielded. Break both wings first!</source>
        <translation>它的核心有护盾。先打掉两边的机翼！</translation>
    </message>
    <message>
        <source>Wren</source>
        <translation>小鹪</translation>
    </message>
    <message>
        <source>The blockade is open. I can see the coast.</source>
        <translation>封锁突破了。我看到海岸了。</translation>
    </message>
    <message>
        <source>Ember Canyon</source>
        <translation>余烬峡谷</translation>
    </message>
    <message>
        <source>Fight up the canyon, and take the rail that launches the fleet.</source>
        <translation>沿峡谷一路进攻，夺下发射舰队的轨道。</translation>
    </message>
    <message>
        <source>Stage 2: Ember Canyon</source>
        <translation>第二关：余烬峡谷</translation>
    </message>
    <message>
        <source>Warning: Crucible</source>
        <translation>警告：熔炉</translation>
    </message>
    <message>
        <source>Sandworm</source>
        <translation>沙虫</translation>
    </message>
    <message>
        <source>Four Guns</source>
        <translation>四门炮</translation>
    </message>
    <message>
        <source>Searchlights</source>
        <translation>探照灯</translation>
    </message>
    <message>
        <source>Eruption</source>
        <translation>喷发</translation>
    </message>
    <message>
        <source>Firewheels</source>
        <translation>火轮</translation>
    </message>
    <message>
        <source>Their launch rail runs up this canyon. Guns on the ground hold their fire when you are close, and you can fly over them.</source>
        <translation>他们的发射轨道就在这条峡谷里。你靠近时地面炮台不会开火，你也可以从它们上方飞过。</translation>
    </message>
    <message>
        <source>The sun made you careless. In my night, everything keeps its place.</source>
        <translation>太阳让你们散漫。在我的黑夜里，万物各安其位。</translation>
    </message>
    <message>
        <source>I was never good at keeping my place.</source>
        <translation>我从来就不安分。</translation>
    </message>
    <message>
        <source>The rail is ours. Hold on, it will throw you into orbit!</source>
        <translation>轨道是我们的了。抓稳，它要把你抛上太空了！</translation>
    </message>
    <message>
        <source>The Eclipse</source>
        <translation>日蚀</translation>
    </message>
    <message>
        <source>Cross the deck of the shade that hides the sun, and break its heart.</source>
        <translation>飞越遮住太阳的巨盾的甲板，击碎它的核心。</translation>
    </message>
    <message>
        <source>Stage 3: The Eclipse</source>
        <translation>第三关：日蚀</translation>
    </message>
    <message>
        <source>Warning: The Eclipse</source>
        <translation>警告：日蚀</translation>
    </message>
    <message>
        <source>Six Mirrors</source>
        <translation>六面镜</translation>
    </message>
    <message>
        <source>Corona</source>
        <translation>日冕</translation>
    </message>
    <message>
        <source>Falling Stars</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>Totality</source>
        <translation>全食</translation>
    </message>
    <message>
        <source>Daybreak</source>
        <translation>破晓</translation>
    </message>
    <message>
        <source>It fills the whole sky. I am going in.</source>
        <translation>它遮住了整个天空。我要上了。</translation>
    </message>
    <message>
        <source>Look how quiet the world is. Would you really wake it?</source>
        <translation>看，世界多么安静。你真要把它叫醒吗？</translation>
    </message>
    <message>
        <source>It has slept long enough.</source>
        <translation>它已经睡得够久了。</translation>
    </message>
    <message>
        <source>So bright... I had forgotten.</source>
        <translation>好亮……我都忘了。</translation>
    </message>
    <message>
        <source>Wren, look east. Come home.</source>
        <translation>小鹪，看东边。回家吧。</translation>
    </message>
    <message>
        <source>Assault: Daybreak</source>
        <translation>突袭：破晓</translation>
    </message>
    <message>
        <source>Three stages, two ships, and one sun to take back.</source>
        <translation>三个关卡，两架战机，夺回一个太阳。</translation>
    </message>
    <message>
        <source>Shoot from close by for medals.
Medals raise the chain, which multiplies every score.</source>
        <translation>近身击落敌人可得勋章。
勋章提高连击（Chain），所有得分都乘以连击。</translation>
    </message>
    <message>
        <source>The Eclipse broke apart, and its mirrors fell for a week as shooting stars.

On the forty-first day, the sun rose over the sea.

Wren landed, climbed out onto the wing, and slept until noon.</source>
        <translation>“日蚀”四分五裂，它的镜片化作流星，落了整整一周。

第四十一天，太阳从海上升起。

小鹪降落后爬上机翼，一觉睡到了中午。</translation>
    </message>
    <message>
        <source>Game, pictures and music
The Graze authors

Music
Forty Nights
Midnight Sea
Iron Wings
Ember Canyon
The Eclipse
Totality
Daybreak

Made with Graze
Open it in the editor, and make it your own.

Thank you for playing.</source>
        <translation>游戏、图画与音乐
Graze 的作者们

曲目
四十夜
午夜之海
铁翼
余烬峡谷
日蚀
全食
破晓

用 Graze 制作
在编辑器中打开它，把它变成你自己的游戏。

感谢游玩。</translation>
    </message>
    <message>
        <source>Daybreak&apos;s shared parts</source>
        <translation>“破晓”的共用部件</translation>
    </message>
    <message>
        <source>The ships, the enemies and the scoring that every stage includes.</source>
        <translation>每个关卡都包含的战机、敌人和计分规则。</translation>
    </message>
    <message>
        <source>A wide cannon and homing missiles. Steady and forgiving, with three bombs.</source>
        <translation>宽幅机炮加追踪导弹。平稳易上手，带三枚炸弹。</translation>
    </message>
    <message>
        <source>A narrow lance that pierces. Fast, and made for close work, with two bombs.</source>
        <translation>能贯穿敌人的细长光矛。速度快，擅长近战，带两枚炸弹。</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>All lessons</source>
        <translation>全部课目</translation>
    </message>
</context>
<context>
    <name>Curve</name>
    <message>
        <source>The body&apos;s age</source>
        <translation>物体的存在时间</translation>
    </message>
    <message>
        <source>The time since the emitter started</source>
        <translation>发射器启动后的时间</translation>
    </message>
    <message>
        <source>The time since the run began</source>
        <translation>本局开始后的时间</translation>
    </message>
    <message>
        <source>The share of health that is left</source>
        <translation>剩余生命值的比例</translation>
    </message>
    <message>
        <source>The distance to the player</source>
        <translation>与玩家的距离</translation>
    </message>
    <message>
        <source>The rank</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>The player&apos;s power</source>
        <translation>玩家的火力</translation>
    </message>
    <message>
        <source>The variable %1</source>
        <translation>变量 %1</translation>
    </message>
</context>
<context>
    <name>Editors</name>
    <message>
        <source>type a colour such as #f87171 or teal</source>
        <translation>请输入颜色，如 #f87171 或 teal</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>选择%1</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>琥珀色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜色</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>player</source>
        <translation>自机</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>替换…</translation>
    </message>
    <message>
        <source>type colours such as red, gold, #38bdf8</source>
        <translation>请输入多个颜色，例如 red, gold, #38bdf8</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>Upright box</source>
        <translation>正放的矩形</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>线段</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>胶囊</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Rectangle at any angle</source>
        <translation>任意角度的矩形</translation>
    </message>
    <message>
        <source>Convex polygon</source>
        <translation>凸多边形</translation>
    </message>
    <message>
        <source>%1.points: its corners as [x, y], clockwise or the other way</source>
        <translation>%1.points：各顶点的 [x, y]，按顺时针或逆时针排列</translation>
    </message>
    <message>
        <source>point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>%1.x, %1.y: the point</source>
        <translation>%1.x, %1.y：该点</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>%1.x, %1.y: the centre; %1.r: the radius</source>
        <translation>%1.x, %1.y：圆心；%1.r：半径</translation>
    </message>
    <message>
        <source>upright box</source>
        <translation>正放的矩形</translation>
    </message>
    <message>
        <source>%1.x, %1.y: the top left corner; %1.w, %1.h: the size</source>
        <translation>%1.x, %1.y：左上角；%1.w, %1.h：尺寸</translation>
    </message>
    <message>
        <source>segment</source>
        <translation>线段</translation>
    </message>
    <message>
        <source>%1.points: its two ends as [x, y]</source>
        <translation>%1.points：两个端点的 [x, y]</translation>
    </message>
    <message>
        <source>capsule</source>
        <translation>胶囊</translation>
    </message>
    <message>
        <source>%1.points: the two ends of its middle line as [x, y]; %1.r: the radius</source>
        <translation>%1.points：中线两个端点的 [x, y]；%1.r：半径</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>turned rectangle</source>
        <translation>旋转的矩形</translation>
    </message>
    <message>
        <source>convex polygon</source>
        <translation>凸多边形</translation>
    </message>
    <message>
        <source>b has just moved in a straight line by b.move, and a hit anywhere on that way counts.</source>
        <translation>b 刚沿直线移动了 b.move，途中任何位置的命中都算数。</translation>
    </message>
    <message>
        <source>The game is forgiving: test as if %1.r were smaller by %2.</source>
        <translation>游戏判定宽松：检测时把 %1.r 当作小了 %2。</translation>
    </message>
    <message>
        <source>The game is strict: test as if %1.r were larger by %2.</source>
        <translation>游戏判定严格：检测时把 %1.r 当作大了 %2。</translation>
    </message>
    <message>
        <source>Shapes that only touch count as a hit.</source>
        <translation>图形仅仅接触也算命中。</translation>
    </message>
    <message>
        <source>Shapes that only touch do not count as a hit.</source>
        <translation>图形仅仅接触不算命中。</translation>
    </message>
    <message>
        <source>This one is only for practice. The list of lessons shows which are homework.</source>
        <translation>这道题只供练习。课目列表标明了哪些是作业。</translation>
    </message>
    <message>
        <source>b.move: [dx, dy], the step that brought b here</source>
        <translation>b.move：[dx, dy]，b 到达此处所走的一步</translation>
    </message>
    <message>
        <source>Write hit(a, b). It returns %3 if the %1 a and the %2 b overlap, and %4 if not.</source>
        <translation>编写 hit(a, b)。如果%1 a 与%2 b 重叠就返回 %3，否则返回 %4。</translation>
    </message>
</context>
<context>
    <name>ExerciseDialog</name>
    <message>
        <source>Exercise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>As in the &amp;Figure</source>
        <translation>与图中相同(&amp;F)</translation>
    </message>
    <message>
        <source>N&amp;o Exercise</source>
        <translation>无练习(&amp;O)</translation>
    </message>
    <message>
        <source>Shape &amp;a</source>
        <translation>图形 a(&amp;A)</translation>
    </message>
    <message>
        <source>Shape &amp;b</source>
        <translation>图形 b(&amp;B)</translation>
    </message>
    <message>
        <source>Hit &amp;margin</source>
        <translation>命中余量(&amp;M)</translation>
    </message>
    <message>
        <source>Your own &amp;words</source>
        <translation>你的补充说明(&amp;W)</translation>
    </message>
    <message>
        <source>Students read</source>
        <translation>学生看到的是</translation>
    </message>
    <message>
        <source>Shape a</source>
        <translation>图形 a</translation>
    </message>
    <message>
        <source>Shape b</source>
        <translation>图形 b</translation>
    </message>
    <message>
        <source>b moves, and its whole &amp;path counts</source>
        <translation>b 在移动，整条路径都算数(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Touching is a hit</source>
        <translation>接触算命中(&amp;T)</translation>
    </message>
    <message>
        <source>Set the Exercise</source>
        <translation>设置练习</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>the picture would be larger than the limit of %1 pixels a side</source>
        <translation>图片边长将超过 %1 像素的上限</translation>
    </message>
    <message>
        <source>the animation would be longer than the limit of %1 seconds</source>
        <translation>动画时长将超过 %1 秒的上限</translation>
    </message>
    <message>
        <source>the video would be longer than the limit of %1 seconds</source>
        <translation>视频将超过 %1 秒的上限</translation>
    </message>
    <message>
        <source>a temporary file could not be written (%1)</source>
        <translation>无法写入临时文件（%1）</translation>
    </message>
    <message>
        <source>a video needs the program ffmpeg, which was not found; install it from ffmpeg.org or with your package manager, or export a GIF</source>
        <translation>视频需要 ffmpeg 程序，但没有找到；请从 ffmpeg.org 或用包管理器安装，或改为导出 GIF</translation>
    </message>
    <message>
        <source>ffmpeg could not write the video (%1)</source>
        <translation>ffmpeg 无法写出视频（%1）</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Hitbox</source>
        <translation>判定框</translation>
    </message>
    <message>
        <source>The shape that collides, around the centre and pointing up.</source>
        <translation>参与碰撞的形状，围绕中心，朝向上方。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The colour it is drawn in.</source>
        <translation>绘制所用的颜色。</translation>
    </message>
    <message>
        <source>by role</source>
        <translation>随角色</translation>
    </message>
    <message>
        <source>Drawn as</source>
        <translation>绘制为</translation>
    </message>
    <message>
        <source>The shape that is drawn, written like a hitbox. It never affects play.</source>
        <translation>绘制出的形状，写法与判定框相同。不影响玩法。</translation>
    </message>
    <message>
        <source>the hitbox</source>
        <translation>同判定框</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>its own</source>
        <translation>原始尺寸</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>胶囊</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>子弹</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敌机</translation>
    </message>
    <message>
        <source>Player&apos;s shot</source>
        <translation>自机射弹</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>保持竖直</translation>
    </message>
    <message>
        <source>Along its heading</source>
        <translation>沿飞行方向</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>飞出</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>Wraps around</source>
        <translation>绕到对侧</translation>
    </message>
    <message>
        <source>Evenly</source>
        <translation>均匀</translation>
    </message>
    <message>
        <source>Slow start</source>
        <translation>缓入</translation>
    </message>
    <message>
        <source>Slow end</source>
        <translation>缓出</translation>
    </message>
    <message>
        <source>Slow start and end</source>
        <translation>缓入缓出</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>自转</translation>
    </message>
    <message>
        <source>How fast the hitbox and look turn, clockwise.</source>
        <translation>判定框和外观顺时针旋转的速度。</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>生命值</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>The score for shooting an enemy down.</source>
        <translation>击落敌机的得分。</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>寿命</translation>
    </message>
    <message>
        <source>The body goes after this long.</source>
        <translation>物体在这么长时间后消失。</translation>
    </message>
    <message>
        <source>no end</source>
        <translation>无限</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>预警时间</translation>
    </message>
    <message>
        <source>Until this age the body is shown but harmless.</source>
        <translation>存在时间达到此值之前，物体可见但无害。</translation>
    </message>
    <message>
        <source>At the border</source>
        <translation>到达边界时</translation>
    </message>
    <message>
        <source>What the body does at the canvas&apos;s border.</source>
        <translation>物体到达画布边界时的行为。</translation>
    </message>
    <message>
        <source>When shot down</source>
        <translation>被击落时</translation>
    </message>
    <message>
        <source>An emitter that fires once where the enemy was shot down.</source>
        <translation>在敌机被击落处发射一次的发射器。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>At age</source>
        <translation>触发时间</translation>
    </message>
    <message>
        <source>The body&apos;s age when the action starts.</source>
        <translation>动作开始时，物体已存在的时间。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Changes to this speed. At 0 the body stops and keeps its heading.</source>
        <translation>变为此速度。为 0 时物体停下，并保持方向。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>Turns by this much, clockwise.</source>
        <translation>顺时针转过此角度。</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>转至</translation>
    </message>
    <message>
        <source>Home in</source>
        <translation>追踪</translation>
    </message>
    <message>
        <source>Accelerate</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Adds this to the velocity each second, as gravity or wind would.</source>
        <translation>每秒将此值加到速度上，如同重力或风。</translation>
    </message>
    <message>
        <source>Emit</source>
        <translation>发射</translation>
    </message>
    <message>
        <source>Starts an emitter that travels and ends with the body.</source>
        <translation>启动一个发射器，它随物体移动，也随物体结束。</translation>
    </message>
    <message>
        <source>Vanish</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>Removes the body at the end of the step.</source>
        <translation>在这一步结束时移除物体。</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>At the player</source>
        <translation>自机狙</translation>
    </message>
    <message>
        <source>Carrier&apos;s heading</source>
        <translation>载体的方向</translation>
    </message>
    <message>
        <source>Outward</source>
        <translation>向外</translation>
    </message>
    <message>
        <source>A point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>A line</source>
        <translation>线段</translation>
    </message>
    <message>
        <source>A circle</source>
        <translation>圆周</translation>
    </message>
    <message>
        <source>The canvas&apos;s edges</source>
        <translation>画布边缘</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>发射物</translation>
    </message>
    <message>
        <source>The body that the emitter fires.</source>
        <translation>发射器发射的物体。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many bodies a volley has.</source>
        <translation>每波的物体数量。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Clockwise from up, or from the aim. Left out, 180 (down) with a fixed aim and 0 with any other.</source>
        <translation>从正上方或瞄准方向起顺时针计算。省略时，固定瞄准为 180（向下），其他为 0。</translation>
    </message>
    <message>
        <source>straight ahead</source>
        <translation>正前方</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>张角</translation>
    </message>
    <message>
        <source>The width of the fan, ends included. 360 makes an even ring.</source>
        <translation>扇形的宽度，包含两端。360 为均匀的环形。</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>What the angle is added to.</source>
        <translation>角度以哪个方向为基准。</translation>
    </message>
    <message>
        <source>How fast the bodies start.</source>
        <translation>物体的初速度。</translation>
    </message>
    <message>
        <source>Start on</source>
        <translation>生成于</translation>
    </message>
    <message>
        <source>Where bodies start, relative to the emitter.</source>
        <translation>物体的生成位置，相对于发射器。</translation>
    </message>
    <message>
        <source>Offset x</source>
        <translation>偏移 x</translation>
    </message>
    <message>
        <source>How far right of the emitter the point is.</source>
        <translation>该点在发射器右方多远。</translation>
    </message>
    <message>
        <source>Offset y</source>
        <translation>偏移 y</translation>
    </message>
    <message>
        <source>How far below the emitter the point is.</source>
        <translation>该点在发射器下方多远。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>One end of the line.</source>
        <translation>线段的一端。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>The other end of the line.</source>
        <translation>线段的另一端。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>The radius of the circle.</source>
        <translation>圆的半径。</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Each body starts at a random point of one of these edges.</source>
        <translation>每个物体生成于其中某条边上的随机一点。</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>First left out</source>
        <translation>起始序号</translation>
    </message>
    <message>
        <source>The first body that each volley leaves out, counted from 0.</source>
        <translation>每波略去的第一个物体，从 0 起计。</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>略去数量</translation>
    </message>
    <message>
        <source>How many bodies each volley leaves out. In a ring the gap runs on past the last body.</source>
        <translation>每波略去的物体数量。在环形中，缺口越过最后一个物体后从头继续。</translation>
    </message>
    <message>
        <source>1, if there is a gap</source>
        <translation>有缺口时为 1</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>The time from one volley to the next.</source>
        <translation>相邻两波之间的时间。</translation>
    </message>
    <message>
        <source>Volleys</source>
        <translation>波数</translation>
    </message>
    <message>
        <source>The emitter stops after this many.</source>
        <translation>发射这么多波后，发射器停止。</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>连射波数</translation>
    </message>
    <message>
        <source>The emitter rests after every this many volleys.</source>
        <translation>每发射这么多波，发射器就停顿一次。</translation>
    </message>
    <message>
        <source>never rests</source>
        <translation>从不停顿</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>The wait after a burst, on top of the interval.</source>
        <translation>每轮连射后，在间隔之外额外等待的时间。</translation>
    </message>
    <message>
        <source>Keep alive</source>
        <translation>保持数量</translation>
    </message>
    <message>
        <source>Instead of firing volleys, tops the emitter&apos;s live bodies up to this number each step.</source>
        <translation>不按波发射，而是每步将发射器的存活物体补足到此数量。</translation>
    </message>
    <message>
        <source>fires volleys</source>
        <translation>按波发射</translation>
    </message>
    <message>
        <source>Salt</source>
        <translation>盐值</translation>
    </message>
    <message>
        <source>its name</source>
        <translation>同名称</translation>
    </message>
    <message>
        <source>BulletML</source>
        <translation>BulletML</translation>
    </message>
    <message>
        <source>A BulletML document that fires the body in place of the emitter&apos;s other fields. Its speeds are pixels per step, at 60 steps a second.</source>
        <translation>用于发射物体的 BulletML 文档，取代发射器的其他字段。其速度单位为像素/步，每秒 60 步。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>named after its emitter</source>
        <translation>同发射器名称</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>How long the emitter runs. Its bodies fly on.</source>
        <translation>发射器运行多久。已发射的物体会继续飞行。</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>Where the emitter is. A formula of t moves it.</source>
        <translation>发射器的位置。使用含 t 的公式可使其移动。</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>Announce</source>
        <translation>公告</translation>
    </message>
    <message>
        <source>A banner shown as the clip starts.</source>
        <translation>片段开始时显示的横幅。</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>A muted clip does nothing.</source>
        <translation>停用的片段不起任何作用。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>残机</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>擦弹</translation>
    </message>
    <message>
        <source>Is a hit</source>
        <translation>算命中</translation>
    </message>
    <message>
        <source>Is a miss</source>
        <translation>不算命中</translation>
    </message>
    <message>
        <source>In all directions</source>
        <translation>所有方向</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>仅左右</translation>
    </message>
    <message>
        <source>Same speed</source>
        <translation>速度不变</translation>
    </message>
    <message>
        <source>Full speed on each axis</source>
        <translation>各轴均为全速</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Where a text editor finds a JSON Schema. Graze only keeps it.</source>
        <translation>供文本编辑器查找 JSON Schema 的位置。Graze 只是原样保留。</translation>
    </message>
    <message>
        <source>The game&apos;s title.</source>
        <translation>游戏的标题。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>A line about the game or pattern.</source>
        <translation>关于游戏或弹幕的一句话介绍。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>new each game</source>
        <translation>每局不同</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>The difficulty, which formulas read as rank and BulletML as $rank.</source>
        <translation>难度值，在公式中为 rank，在 BulletML 中为 $rank。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>The colour of those figures.</source>
        <translation>这些数值的颜色。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The width of the playing field.</source>
        <translation>场地的宽度。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The height of the playing field.</source>
        <translation>场地的高度。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The colour of the playing field.</source>
        <translation>场地的颜色。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>A body goes once its hitbox&apos;s bounding box is more than this outside the canvas.</source>
        <translation>判定框的包围盒离开画布超过此距离后，物体即消失。</translation>
    </message>
    <message>
        <source>Step rate</source>
        <translation>步频</translation>
    </message>
    <message>
        <source>How many times a second the game advances.</source>
        <translation>游戏每秒推进的次数。</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>存活时间</translation>
    </message>
    <message>
        <source>Lasting this long wins.</source>
        <translation>坚持这么久即获胜。</translation>
    </message>
    <message>
        <source>no goal</source>
        <translation>无目标</translation>
    </message>
    <message>
        <source>Target score</source>
        <translation>目标得分</translation>
    </message>
    <message>
        <source>Reaching this score wins.</source>
        <translation>达到此得分即获胜。</translation>
    </message>
    <message>
        <source>How many hits end the game. 0 is endless.</source>
        <translation>被命中多少次后游戏结束。0 为无限。</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>无敌时间</translation>
    </message>
    <message>
        <source>How long the player cannot be hurt after a hit.</source>
        <translation>自机被命中后，多久之内不会受伤。</translation>
    </message>
    <message>
        <source>Touching</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Whether shapes that only share a border have hit.</source>
        <translation>仅边界接触的形状是否算命中。</translation>
    </message>
    <message>
        <source>Hit margin</source>
        <translation>判定边距</translation>
    </message>
    <message>
        <source>Added to the reach of every test. A negative margin forgives shallow overlaps.</source>
        <translation>加到每次检测的范围上。边距为负时，较浅的重叠不算命中。</translation>
    </message>
    <message>
        <source>Swept</source>
        <translation>扫掠</translation>
    </message>
    <message>
        <source>Escape penalty</source>
        <translation>逃脱扣分</translation>
    </message>
    <message>
        <source>The score lost for each enemy that leaves.</source>
        <translation>每有一架敌机离场所扣的分数。</translation>
    </message>
    <message>
        <source>Graze score</source>
        <translation>擦弹得分</translation>
    </message>
    <message>
        <source>The score for each near miss.</source>
        <translation>每次擦弹的得分。</translation>
    </message>
    <message>
        <source>The time that earns the title.</source>
        <translation>获得此称号所需的时间。</translation>
    </message>
    <message>
        <source>The score that earns the title.</source>
        <translation>获得此称号所需的得分。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>称号</translation>
    </message>
    <message>
        <source>Shown with the result. Of those reached, the last in the list is shown.</source>
        <translation>随结果一同显示。达成多个时，显示列表中最靠后的一个。</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>起点 x</translation>
    </message>
    <message>
        <source>Where the player&apos;s centre starts. Left out, half the canvas&apos;s width.</source>
        <translation>自机中心的初始位置。省略时为画布宽度的一半。</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>起点 y</translation>
    </message>
    <message>
        <source>Where the player&apos;s centre starts. Left out, 7/8 of the canvas&apos;s height.</source>
        <translation>自机中心的初始位置。省略时为画布高度的 7/8。</translation>
    </message>
    <message>
        <source>near the bottom</source>
        <translation>靠近底部</translation>
    </message>
    <message>
        <source>How fast the player moves.</source>
        <translation>自机的移动速度。</translation>
    </message>
    <message>
        <source>Slow speed</source>
        <translation>低速</translation>
    </message>
    <message>
        <source>How fast the player moves while Shift is held.</source>
        <translation>按住 Shift 时自机的移动速度。</translation>
    </message>
    <message>
        <source>half the speed</source>
        <translation>速度的一半</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>移动方向</translation>
    </message>
    <message>
        <source>The directions in which the player can move.</source>
        <translation>自机可以移动的方向。</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>斜向移动</translation>
    </message>
    <message>
        <source>Whether two keys at once share the speed or each give all of it.</source>
        <translation>同时按两个键时，是分摊速度，还是各自都给全速。</translation>
    </message>
    <message>
        <source>Graze distance</source>
        <translation>擦弹距离</translation>
    </message>
    <message>
        <source>A hostile body that comes this near without hitting counts once as a graze.</source>
        <translation>敌方物体接近到此距离而未命中，计一次擦弹。</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>An emitter that runs while fire is held. Its interval is the cooldown.</source>
        <translation>按住射击键时运行的发射器。其间隔即冷却时间。</translation>
    </message>
    <message>
        <source>Steadily</source>
        <translation>匀速</translation>
    </message>
    <message>
        <source>Most bounces</source>
        <translation>反弹次数</translation>
    </message>
    <message>
        <source>Tests the whole path of each step, with its bounces, wraps and turns, so that nothing fast passes through.</source>
        <translation>检测每一步的整条路径，包括反弹、穿屏和转动，使高速物体无法穿透。</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变体颜色</translation>
    </message>
    <message>
        <source>Several colours in place of the one. The emitter&apos;s variant picks among them.</source>
        <translation>用多个颜色代替单一颜色，由发射器的“变体”从中选取。</translation>
    </message>
    <message>
        <source>one colour</source>
        <translation>单一颜色</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Picks one of the body&apos;s colours, counting from 0 and wrapping round. It never affects play.</source>
        <translation>从物体的多个颜色中选取一个，从 0 开始计数并循环。不影响玩法。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>A number, or a formula of rank and earlier constants. Any formula can use it by its name.</source>
        <translation>一个数字，或由 rank 和前面的常量组成的公式。任何公式都可以通过名称使用它。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Makes each body this many times. Try a speed of 100 + 20*layer.</source>
        <translation>每个物体生成这么多次。可试试把速度设为 100 + 20*layer。</translation>
    </message>
    <message>
        <source>Several parts</source>
        <translation>多个部分</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Decoration</source>
        <translation>装饰</translation>
    </message>
    <message>
        <source>Vanishes</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>A bullet hurts the player. An enemy also can be shot. A shot hurts one enemy and goes. An item is collected. A decoration never collides.</source>
        <translation>敌弹会伤害玩家。敌机还可以被击中。自机子弹伤害一架敌机后消失。道具可以拾取。装饰从不碰撞。</translation>
    </message>
    <message>
        <source>How much damage brings an enemy down.</source>
        <translation>击落一架敌机所需的伤害。</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>The hit points that a shot takes.</source>
        <translation>一发子弹扣除的生命值。</translation>
    </message>
    <message>
        <source>The score for collecting the item.</source>
        <translation>拾取该道具的得分。</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>火力</translation>
    </message>
    <message>
        <source>What the item adds to the player&apos;s power.</source>
        <translation>该道具为玩家增加的火力。</translation>
    </message>
    <message>
        <source>The lives that the item gives.</source>
        <translation>该道具给予的生命数。</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>The bombs that the item gives.</source>
        <translation>该道具给予的炸弹数。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Makes a curved laser of a circle: all the way that it flew in this last time hurts.</source>
        <translation>把圆变成曲线激光：它在最近这段时间里飞过的全程都会造成伤害。</translation>
    </message>
    <message>
        <source>stays if it has phases</source>
        <translation>有阶段则保留</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>沿路径</translation>
    </message>
    <message>
        <source>Goes along a path, which is shifted to start where the body is. Afterwards it flies on.</source>
        <translation>沿一条路径飞行；路径会平移到物体所在之处开始。之后物体继续向前飞。</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>移动到</translation>
    </message>
    <message>
        <source>How a change of speed, heading or place is spread over its time.</source>
        <translation>速度、朝向或位置的变化如何分布在这段时间里。</translation>
    </message>
    <message>
        <source>Again every</source>
        <translation>重复间隔</translation>
    </message>
    <message>
        <source>once</source>
        <translation>仅一次</translation>
    </message>
    <message>
        <source>Shown to the player as the phase starts.</source>
        <translation>阶段开始时向玩家显示。</translation>
    </message>
    <message>
        <source>cannot be hurt</source>
        <translation>不受伤害</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>The phase ends after this long.</source>
        <translation>经过这段时间后阶段结束。</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>奖励分</translation>
    </message>
    <message>
        <source>Scored if the phase takes no life and no bomb, and ends by damage or cannot be hurt.</source>
        <translation>若该阶段内没有失去生命、没有使用炸弹，并且因伤害而结束或本来不受伤害，则获得此分。</translation>
    </message>
    <message>
        <source>Cancel bullets</source>
        <translation>消除敌弹</translation>
    </message>
    <message>
        <source>Removes the bullets that descend from the body when the phase ends.</source>
        <translation>阶段结束时，移除源自该物体的敌弹。</translation>
    </message>
    <message>
        <source>At its end</source>
        <translation>结束时</translation>
    </message>
    <message>
        <source>An emitter that fires once when the phase ends.</source>
        <translation>阶段结束时发射一次的发射器。</translation>
    </message>
    <message>
        <source>A path</source>
        <translation>一条路径</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>The path that bodies start on. Its points count from the emitter.</source>
        <translation>物体从这条路径上发出。它的各点以发射器为原点。</translation>
    </message>
    <message>
        <source>How the bodies of a volley are spaced on the line, circle or path.</source>
        <translation>一波物体在线段、圆或路径上如何分布。</translation>
    </message>
    <message>
        <source>What the editor, and clips that wait for this one, call it.</source>
        <translation>编辑器以及等待它的片段对它的称呼。</translation>
    </message>
    <message>
        <source>When the first volley is fired. After another clip, it counts from when that is cleared.</source>
        <translation>第一波发射的时间。若在另一个片段之后，则从那个片段被清除时算起。</translation>
    </message>
    <message>
        <source>After</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>各点</translation>
    </message>
    <message>
        <source>The 2 to 256 places that the path goes through.</source>
        <translation>路径经过的 2 到 256 个位置。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>A curve through the points, and not straight lines between them.</source>
        <translation>用曲线穿过各点，而不是用直线连接。</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>闭合</translation>
    </message>
    <message>
        <source>It goes on from the last point to the first.</source>
        <translation>从最后一点继续连到第一点。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Clearing this clip wins: it fires no more, and none of its enemies is left.</source>
        <translation>清除这个片段即获胜：它不再发射，它的敌机也一架不剩。</translation>
    </message>
    <message>
        <source>What players pick the level by.</source>
        <translation>玩家选择等级时看到的名字。</translation>
    </message>
    <message>
        <source>The difficulty on this level, in place of the game&apos;s own rank.</source>
        <translation>这个等级的难度，用来代替游戏自身的难度。</translation>
    </message>
    <message>
        <source>What the player starts with. Items add to it, and formulas read it as power.</source>
        <translation>玩家的初始火力。道具会增加它，公式中以 power 读取。</translation>
    </message>
    <message>
        <source>Most power</source>
        <translation>火力上限</translation>
    </message>
    <message>
        <source>Items add no power beyond this.</source>
        <translation>道具不会让火力超过此值。</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>无上限</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>磁铁</translation>
    </message>
    <message>
        <source>Items within this distance fly to the player.</source>
        <translation>这个距离之内的道具会飞向玩家。</translation>
    </message>
    <message>
        <source>How many the player starts with. One removes every bullet and shields the player.</source>
        <translation>玩家的初始炸弹数。一枚炸弹会移除所有敌弹并保护玩家。</translation>
    </message>
    <message>
        <source>Bomb shield</source>
        <translation>炸弹护盾</translation>
    </message>
    <message>
        <source>How long the player cannot be hurt after a bomb.</source>
        <translation>使用炸弹后玩家不受伤害的时长。</translation>
    </message>
    <message>
        <source>Bomb fires</source>
        <translation>炸弹发射</translation>
    </message>
    <message>
        <source>An emitter that fires once from the player with each bomb.</source>
        <translation>每用一枚炸弹，就从玩家处发射一次的发射器。</translation>
    </message>
    <message>
        <source>When damaged</source>
        <translation>受伤时</translation>
    </message>
    <message>
        <source>Played when a shot hurts the enemy.</source>
        <translation>敌机被自机弹打伤时播放。</translation>
    </message>
    <message>
        <source>Played when the enemy is shot down.</source>
        <translation>敌机被击落时播放。</translation>
    </message>
    <message>
        <source>When collected</source>
        <translation>被拾取时</translation>
    </message>
    <message>
        <source>Played when the item is collected.</source>
        <translation>道具被拾取时播放。</translation>
    </message>
    <message>
        <source>At its start</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>Played when the phase starts.</source>
        <translation>阶段开始时播放。</translation>
    </message>
    <message>
        <source>Each volley</source>
        <translation>每波发射</translation>
    </message>
    <message>
        <source>Played with each volley.</source>
        <translation>每波发射时播放。</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>朴素</translation>
    </message>
    <message>
        <source>Rich</source>
        <translation>华丽</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>A sound that loops while the game runs.</source>
        <translation>游戏进行时循环播放的声音。</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>特效</translation>
    </message>
    <message>
        <source>Rich gives bullets a bright core, a dark rim, a glow and a flash at birth, and adds sparkles and explosions.</source>
        <translation>“华丽”给子弹加上亮芯、暗边、光晕和出生时的闪光，并增加火花和爆炸。</translation>
    </message>
    <message>
        <source>When hit</source>
        <translation>中弹时</translation>
    </message>
    <message>
        <source>Played when the player is hit.</source>
        <translation>自机中弹时播放。</translation>
    </message>
    <message>
        <source>On a near miss</source>
        <translation>擦弹时</translation>
    </message>
    <message>
        <source>Played for a graze.</source>
        <translation>擦弹时播放。</translation>
    </message>
    <message>
        <source>On a bomb</source>
        <translation>使用炸弹时</translation>
    </message>
    <message>
        <source>Played for a bomb.</source>
        <translation>使用炸弹时播放。</translation>
    </message>
    <message>
        <source>Flat shape</source>
        <translation>纯色形状</translation>
    </message>
    <message>
        <source>Bright shape</source>
        <translation>发光形状</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>光束</translation>
    </message>
    <message>
        <source>Orb</source>
        <translation>光球</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>Rice</source>
        <translation>米粒</translation>
    </message>
    <message>
        <source>Kunai</source>
        <translation>苦无</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>水晶</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Arrowhead</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>火焰</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>光弹</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>战机</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>侦察机</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>俯冲机</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>机雷</translation>
    </message>
    <message>
        <source>Gunship</source>
        <translation>炮艇</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>巡洋舰</translation>
    </message>
    <message>
        <source>Flagship</source>
        <translation>旗舰</translation>
    </message>
    <message>
        <source>Power item</source>
        <translation>火力道具</translation>
    </message>
    <message>
        <source>Medal</source>
        <translation>奖章</translation>
    </message>
    <message>
        <source>Bomb item</source>
        <translation>炸弹道具</translation>
    </message>
    <message>
        <source>Life item</source>
        <translation>生命道具</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>存在时间</translation>
    </message>
    <message>
        <source>Banking</source>
        <translation>侧倾</translation>
    </message>
    <message>
        <source>By its colours</source>
        <translation>按颜色判断</translation>
    </message>
    <message>
        <source>Crisp pixels</source>
        <translation>清晰像素</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星空</translation>
    </message>
    <message>
        <source>Nebula</source>
        <translation>星云</translation>
    </message>
    <message>
        <source>Streaks</source>
        <translation>流光</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>A built-in bullet, ship or item, in the colour below and large enough to cover the shape.</source>
        <translation>内置的子弹、飞船或道具，使用下面的颜色，大小足以覆盖形状。</translation>
    </message>
    <message>
        <source>by the canvas&apos;s effects</source>
        <translation>取决于画布的效果</translation>
    </message>
    <message>
        <source>One of the pictures, drawn instead of the shape.</source>
        <translation>用一张图片代替形状来绘制。</translation>
    </message>
    <message>
        <source>Own picture</source>
        <translation>自带图片</translation>
    </message>
    <message>
        <source>The same for a picture that is kept here, and has no name and no frames.</source>
        <translation>同上，但图片就保存在这里，没有名称，也不分帧。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>The width and height at which the picture or the style is drawn.</source>
        <translation>绘制图片或样式时的宽和高。</translation>
    </message>
    <message>
        <source>Turned by</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turns the picture or the style clockwise, for art that does not point up.</source>
        <translation>顺时针旋转图片或样式，用于不朝上的素材。</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>all frames</source>
        <translation>所有帧</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>起始帧</translation>
    </message>
    <message>
        <source>Without a tag, the first frame that is shown. A grid is counted row by row from 0.</source>
        <translation>没有标签时显示的第一帧。网格从 0 开始逐行计数。</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Without a tag, how many frames are shown.</source>
        <translation>没有标签时显示多少帧。</translation>
    </message>
    <message>
        <source>all the rest</source>
        <translation>其余全部</translation>
    </message>
    <message>
        <source>Frame by</source>
        <translation>选帧依据</translation>
    </message>
    <message>
        <source>What picks the frame: the age, the variant, or banking from hard left to hard right.</source>
        <translation>由什么决定显示哪一帧：存在时间、变体，或从最左到最右的侧倾。</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Whether the animation starts again, or stays on its last frame.</source>
        <translation>动画是重新开始，还是停在最后一帧。</translation>
    </message>
    <message>
        <source>Tinted</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>Multiplies the picture by the colour, or by each variant&apos;s.</source>
        <translation>把图片与颜色（或各变体的颜色）相乘。</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>光晕</translation>
    </message>
    <message>
        <source>How much light of its colour it adds to what is around it.</source>
        <translation>向周围叠加多少自身颜色的光。</translation>
    </message>
    <message>
        <source>by style</source>
        <translation>随样式</translation>
    </message>
    <message>
        <source>Enlarged</source>
        <translation>放大方式</translation>
    </message>
    <message>
        <source>How it is drawn larger than it is. Left to its colours, it is crisp if it has few and no soft edges.</source>
        <translation>放大绘制时的方式。按颜色判断时，颜色少且没有柔和边缘的图片会保持清晰。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Cuts a sheet into so many frames across.</source>
        <translation>把精灵表横向切成这么多帧。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Cuts a sheet into so many frames down.</source>
        <translation>把精灵表纵向切成这么多帧。</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>每帧时长</translation>
    </message>
    <message>
        <source>How long each frame of the grid shows.</source>
        <translation>网格的每一帧显示多久。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>精灵表</translation>
    </message>
    <message>
        <source>In place of the grid: where each frame lies and how long it shows, and the tags.</source>
        <translation>代替网格：每一帧的位置和时长，以及各个标签。</translation>
    </message>
    <message>
        <source>the grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>The file that Reload reads, from the profile&apos;s folder. Nothing else reads it.</source>
        <translation>“重新加载”读取的文件，相对于配置所在的文件夹。其他任何操作都不会读取它。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>A PNG, JPEG, WebP, GIF or BMP file.</source>
        <translation>PNG、JPEG、WebP、GIF 或 BMP 文件。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>The built-in tile that is repeated.</source>
        <translation>重复平铺的内置图块。</translation>
    </message>
    <message>
        <source>The pattern&apos;s colour.</source>
        <translation>图案的颜色。</translation>
    </message>
    <message>
        <source>A picture whose first frame is repeated instead.</source>
        <translation>改为平铺这张图片的第一帧。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>How strongly the layer shows.</source>
        <translation>图层显示的强度。</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>图块宽度</translation>
    </message>
    <message>
        <source>How wide one tile is drawn.</source>
        <translation>一个图块绘制的宽度。</translation>
    </message>
    <message>
        <source>How fast it scrolls. Slower layers seem farther away.</source>
        <translation>滚动的快慢。越慢的图层显得越远。</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Where it scrolls to: 0 is up, and 180 down.</source>
        <translation>滚动的方向：0 向上，180 向下。</translation>
    </message>
    <message>
        <source>Square wave</source>
        <translation>方波</translation>
    </message>
    <message>
        <source>Sawtooth</source>
        <translation>锯齿波</translation>
    </message>
    <message>
        <source>Triangle wave</source>
        <translation>三角波</translation>
    </message>
    <message>
        <source>Sine wave</source>
        <translation>正弦波</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>How loud it is.</source>
        <translation>声音的大小。</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>The shape of the tone.</source>
        <translation>合成音的波形。</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>音高</translation>
    </message>
    <message>
        <source>The frequency at its start.</source>
        <translation>开始时的频率。</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>滑音</translation>
    </message>
    <message>
        <source>How far the pitch rises each second.</source>
        <translation>音高每秒上升多少。</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>起音</translation>
    </message>
    <message>
        <source>How long it takes to become loud.</source>
        <translation>达到最响所需的时间。</translation>
    </message>
    <message>
        <source>Sustain</source>
        <translation>持续</translation>
    </message>
    <message>
        <source>How long it stays loud.</source>
        <translation>保持响亮的时间。</translation>
    </message>
    <message>
        <source>Punch</source>
        <translation>冲击</translation>
    </message>
    <message>
        <source>How much louder the sustain is at its start than at its end.</source>
        <translation>持续段的开头比结尾响多少。</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>衰减</translation>
    </message>
    <message>
        <source>How long it takes to fade.</source>
        <translation>淡出所需的时间。</translation>
    </message>
    <message>
        <source>Duty</source>
        <translation>占空比</translation>
    </message>
    <message>
        <source>The share of each cycle for which a square wave is high.</source>
        <translation>方波每个周期中高电平所占的比例。</translation>
    </message>
    <message>
        <source>Vibrato</source>
        <translation>颤音</translation>
    </message>
    <message>
        <source>How far the pitch wavers to each side.</source>
        <translation>音高上下波动的幅度。</translation>
    </message>
    <message>
        <source>Vibrato rate</source>
        <translation>颤音频率</translation>
    </message>
    <message>
        <source>How often it wavers.</source>
        <translation>波动的快慢。</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳音</translation>
    </message>
    <message>
        <source>A sudden rise in pitch.</source>
        <translation>音高的一次突然上升。</translation>
    </message>
    <message>
        <source>Jump at</source>
        <translation>跳音时刻</translation>
    </message>
    <message>
        <source>When that comes.</source>
        <translation>跳音发生的时刻。</translation>
    </message>
    <message>
        <source>Low-pass</source>
        <translation>低通</translation>
    </message>
    <message>
        <source>Dulls what is above this frequency.</source>
        <translation>减弱高于此频率的成分。</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录音</translation>
    </message>
    <message>
        <source>Waits until that clip is cleared: it fires no more, and none of its enemies is left or still to come.</source>
        <translation>等到那个片段被清除：它不再发射，它的敌人一个不剩，也不会再出现。</translation>
    </message>
    <message>
        <source>Exchanges left and right in all that comes of the clip. The clip itself stays where it is.</source>
        <translation>把这个片段产生的一切左右互换。片段本身留在原处。</translation>
    </message>
    <message>
        <source>Which of the sheet&apos;s animations or named sprites is shown.</source>
        <translation>显示图集中的哪个动画或命名精灵。</translation>
    </message>
    <message>
        <source>The border between the grid and each edge of the picture.</source>
        <translation>网格与图片各边之间的留白。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>The gap between two frames of the grid.</source>
        <translation>网格中两帧之间的空隙。</translation>
    </message>
    <message>
        <source>Loop start</source>
        <translation>循环起点</translation>
    </message>
    <message>
        <source>Where the music goes back to. What comes before this is played only once.</source>
        <translation>音乐跳回到的位置。在此之前的部分只播放一次。</translation>
    </message>
    <message>
        <source>the file&apos;s, or 0</source>
        <translation>文件自带的，或 0</translation>
    </message>
    <message>
        <source>Loop end</source>
        <translation>循环终点</translation>
    </message>
    <message>
        <source>Where the music goes back from.</source>
        <translation>音乐从这里跳回。</translation>
    </message>
    <message>
        <source>the file&apos;s, or its end</source>
        <translation>文件自带的，或其结尾</translation>
    </message>
    <message>
        <source>A WAV, Ogg Vorbis, Opus, FLAC or MP3 file, played instead of the tone.</source>
        <translation>一个 WAV、Ogg Vorbis、Opus、FLAC 或 MP3 文件，代替合成音播放。</translation>
    </message>
    <message>
        <source>The action starts again after this long, with its values sampled anew.</source>
        <translation>经过这段时间后动作重新开始，各个数值重新抽取。</translation>
    </message>
    <message>
        <source>Changing it changes this emitter&apos;s random samples and no others.</source>
        <translation>更改它只会改变此发射器的随机取值，不影响其他。</translation>
    </message>
    <message>
        <source>Two clips of one emitter sample the same random numbers unless their salts differ.</source>
        <translation>同一发射器的两个片段会取到相同的随机数，除非盐值不同。</translation>
    </message>
    <message>
        <source>Pins every random sample. Without it, each game in the window gets a new seed; designing and the command line use 1.</source>
        <translation>固定所有随机取值。未设置时，窗口中的每局游戏都使用新种子；设计时和命令行使用 1。</translation>
    </message>
    <message>
        <source>Does not hurt</source>
        <translation>不造成伤害</translation>
    </message>
    <message>
        <source>Toward its target</source>
        <translation>朝向目标</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>The nearest enemy</source>
        <translation>最近的敌机</translation>
    </message>
    <message>
        <source>Passes through</source>
        <translation>穿过</translation>
    </message>
    <message>
        <source>Flies freely</source>
        <translation>自由飞行</translation>
    </message>
    <message>
        <source>Moves with its parent</source>
        <translation>随父体移动</translation>
    </message>
    <message>
        <source>Moves and turns with its parent</source>
        <translation>随父体移动并旋转</translation>
    </message>
    <message>
        <source>Stands on the ground</source>
        <translation>立于地面</translation>
    </message>
    <message>
        <source>Trails its parent in a chain</source>
        <translation>成链跟随父体</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Its parent</source>
        <translation>父体</translation>
    </message>
    <message>
        <source>Its parent&apos;s phase</source>
        <translation>父体的阶段</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Among bodies of one role, those with a greater depth are drawn behind.</source>
        <translation>角色相同的物体中，深度较大的画在后面。</translation>
    </message>
    <message>
        <source>Whether the hitbox and look turn to the direction of flight, or to the target. A box never turns.</source>
        <translation>判定框和外观是否转向飞行方向或目标。矩形从不旋转。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>What the body homes on, faces and is aimed at. Of enemies equally near, it is the oldest.</source>
        <translation>物体追踪、朝向和瞄准的对象。多个敌机距离相同时，取最早出现的。</translation>
    </message>
    <message>
        <source>Pierces</source>
        <translation>穿透</translation>
    </message>
    <message>
        <source>How many enemies the shot passes through. It hurts each of them once.</source>
        <translation>子弹可穿过多少个敌机。每个敌机只受一次伤害。</translation>
    </message>
    <message>
        <source>On touch</source>
        <translation>接触时</translation>
    </message>
    <message>
        <source>What becomes of the body when it hits the player, or that it never hurts the player.</source>
        <translation>物体击中玩家后会怎样，或者它从不伤害玩家。</translation>
    </message>
    <message>
        <source>After this many bounces the body flies out, or vanishes at a wall.</source>
        <translation>反弹这么多次后，物体会飞出边界，或在墙上消失。</translation>
    </message>
    <message>
        <source>At a wall</source>
        <translation>遇墙时</translation>
    </message>
    <message>
        <source>What the body does when it meets a wall. Decorations and attached bodies always pass.</source>
        <translation>物体遇到墙时的行为。装饰和附着的物体总是穿过。</translation>
    </message>
    <message>
        <source>Attached</source>
        <translation>附着</translation>
    </message>
    <message>
        <source>What the body moves with. Its own motion is added to that. Its parent is the body, the player or the clip that fired it.</source>
        <translation>物体随什么移动。它自身的运动会叠加在上面。它的父体是发射它的物体、玩家或片段。</translation>
    </message>
    <message>
        <source>How far a link of a chain trails the one before it.</source>
        <translation>链上的一节与前一节相隔多远。</translation>
    </message>
    <message>
        <source>Ends with</source>
        <translation>随之结束</translation>
    </message>
    <message>
        <source>The body goes when its parent does, or when the parent&apos;s phase in which it was born ends.</source>
        <translation>物体随父体消失，或在它出生时父体所处的阶段结束时消失。</translation>
    </message>
    <message>
        <source>its parent, if attached to it</source>
        <translation>父体（若附着于它）</translation>
    </message>
    <message>
        <source>Passes damage</source>
        <translation>传递伤害</translation>
    </message>
    <message>
        <source>The share of its damage that its parent takes too.</source>
        <translation>它受到的伤害中，父体也要承受的比例。</translation>
    </message>
    <message>
        <source>Cancelled into</source>
        <translation>消弹后变为</translation>
    </message>
    <message>
        <source>A body that takes its place when a phase&apos;s end or a bomb removes it.</source>
        <translation>阶段结束或炸弹消除它时，取而代之的物体。</translation>
    </message>
    <message>
        <source>Turns the short way to this heading, or to where the target is as the action starts.</source>
        <translation>沿较短的方向转到此朝向，或转向动作开始时目标所在的位置。</translation>
    </message>
    <message>
        <source>Keeps turning toward the target, at most this fast. A negative rate turns away.</source>
        <translation>持续转向目标，最快不超过此速率。负值表示背离目标。</translation>
    </message>
    <message>
        <source>Goes straight to this place on the canvas, and stops there. For an attached body the place is measured from its parent.</source>
        <translation>径直前往画布上的此位置并停下。对于附着的物体，位置相对于其父体。</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Circles clockwise about its parent&apos;s centre if it is attached, and else about where its emitter was.</source>
        <translation>顺时针绕行：附着时绕父体的中心，否则绕其发射器当时的位置。</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>脱离</translation>
    </message>
    <message>
        <source>Lets go of its parent or the ground, stops orbiting, and flies on at the velocity that it had.</source>
        <translation>脱离父体或地面，停止环绕，并以当时的速度继续飞行。</translation>
    </message>
    <message>
        <source>Become</source>
        <translation>变为</translation>
    </message>
    <message>
        <source>How long the action takes. With 0, home, accelerate, orbit and emit never end, and the others act at once.</source>
        <translation>动作持续多久。为 0 时，追踪、加速、环绕和发射永不结束，其余动作立即完成。</translation>
    </message>
    <message>
        <source>Wait until</source>
        <translation>等待条件</translation>
    </message>
    <message>
        <source>From its age on, the action waits until this formula is not 0.</source>
        <translation>到达其时刻后，动作会一直等到此公式不为 0。</translation>
    </message>
    <message>
        <source>no condition</source>
        <translation>无条件</translation>
    </message>
    <message>
        <source>The damage that ends the phase. It needs this, a timeout or a condition.</source>
        <translation>结束此阶段所需的伤害。阶段需要此项、时限或结束条件。</translation>
    </message>
    <message>
        <source>Ends when</source>
        <translation>结束条件</translation>
    </message>
    <message>
        <source>The phase ends, as if by damage, when this formula is not 0.</source>
        <translation>此公式不为 0 时，阶段就像被击破一样结束。</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>编队</translation>
    </message>
    <message>
        <source>Attached bodies keep to their places on the origin, which are worked out anew each step. They move there at this speed.</source>
        <translation>附着的物体保持在发射点上各自的位置，这些位置每一步都重新计算。它们以此速度移向那里。</translation>
    </message>
    <message>
        <source>The clip&apos;s bodies follow this path in place of their own, so that waves can share one enemy.</source>
        <translation>片段的物体沿此路径而非自己的路径飞行，因此多个波次可以共用一种敌机。</translation>
    </message>
    <message>
        <source>their own</source>
        <translation>各自的路径</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>卷动</translation>
    </message>
    <message>
        <source>The ground&apos;s speed from this clip on. It is reached steadily over the clip&apos;s duration.</source>
        <translation>从此片段起地面的速度。它在片段的持续时间内匀速变到此值。</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Clips of one group fold together in the editor.</source>
        <translation>同一组的片段在编辑器中可以一起折叠。</translation>
    </message>
    <message>
        <source>The figures written over the game, which may include variables.</source>
        <translation>显示在游戏画面上的数字，可以包括变量。</translation>
    </message>
    <message>
        <source>Scroll heading</source>
        <translation>卷动方向</translation>
    </message>
    <message>
        <source>Where the ground scrolls to: 180 is down, and 270 to the left.</source>
        <translation>地面卷向何处：180 是向下，270 是向左。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>子机</translation>
    </message>
    <message>
        <source>An emitter that runs from the player all the time. Formulas can read firing to shoot only while fire is held.</source>
        <translation>一直从玩家处运行的发射器。公式可以读取 firing，只在按住射击键时开火。</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>The layer moves with the clips&apos; scroll, as bodies on the ground do.</source>
        <translation>图层随片段的卷动而移动，与地面上的物体一样。</translation>
    </message>
    <message>
        <source>An enemy is shot down</source>
        <translation>敌机被击落</translation>
    </message>
    <message>
        <source>An item is collected</source>
        <translation>拾取道具</translation>
    </message>
    <message>
        <source>The player grazes</source>
        <translation>玩家擦弹</translation>
    </message>
    <message>
        <source>The player is hit</source>
        <translation>玩家被击中</translation>
    </message>
    <message>
        <source>A bomb goes off</source>
        <translation>使用炸弹</translation>
    </message>
    <message>
        <source>Every step</source>
        <translation>每一步</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>初始值</translation>
    </message>
    <message>
        <source>The value at the start of a run. Triggers change it, and any formula can use it by its name.</source>
        <translation>一局开始时的值。触发器可以改变它，任何公式都可以用名称引用它。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>The trigger runs once for each such event. With none, it runs each time its condition comes true.</source>
        <translation>每发生一次这样的事件，触发器就运行一次。没有事件时，它在条件每次变为成立时运行。</translation>
    </message>
    <message>
        <source>the condition comes true</source>
        <translation>条件变为成立</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>If</source>
        <translation>如果</translation>
    </message>
    <message>
        <source>The trigger runs only if this formula is not 0.</source>
        <translation>仅当此公式不为 0 时，触发器才运行。</translation>
    </message>
    <message>
        <source>always</source>
        <translation>总是</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>New values for variables, or for rank. Each sees the ones before it.</source>
        <translation>变量或 rank 的新值。每一项都能用到前面各项的结果。</translation>
    </message>
    <message>
        <source>What the trigger adds to the score.</source>
        <translation>触发器增加的得分。</translation>
    </message>
    <message>
        <source>What the trigger adds to the player&apos;s power.</source>
        <translation>触发器给玩家增加的火力。</translation>
    </message>
    <message>
        <source>The lives that the trigger gives, or takes if negative.</source>
        <translation>触发器给予的生命数；负值表示扣除。</translation>
    </message>
    <message>
        <source>The bombs that the trigger gives, or takes if negative.</source>
        <translation>触发器给予的炸弹数；负值表示扣除。</translation>
    </message>
    <message>
        <source>The wall&apos;s shape, around its centre.</source>
        <translation>墙的形状，以其中心为原点。</translation>
    </message>
    <message>
        <source>Where the wall&apos;s centre is.</source>
        <translation>墙的中心位置。</translation>
    </message>
    <message>
        <source>The colour that the wall is drawn in.</source>
        <translation>绘制墙所用的颜色。</translation>
    </message>
    <message>
        <source>Turns into that body at the end of the step, and keeps its place and velocity. It goes on along its way unless that body has a motion of its own.</source>
        <translation>在这一步结束时变成该物体，并保持位置和速度。除非该物体有自己的运动，否则它会沿原来的路线继续前进。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The profile that is played as this stage.</source>
        <translation>作为这一关卡来玩的配置。</translation>
    </message>
    <message>
        <source>written in the campaign</source>
        <translation>写在战役之中</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>The words under the title, the story of the ending, or the credits.</source>
        <translation>标题下方的文字、结局的故事，或制作人员名单。</translation>
    </message>
    <message>
        <source>A picture that fills the screen.</source>
        <translation>铺满画面的图片。</translation>
    </message>
    <message>
        <source>the stage&apos;s background</source>
        <translation>关卡的背景</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>A picture that stands in place of the screen&apos;s heading.</source>
        <translation>代替画面标题的图片。</translation>
    </message>
    <message>
        <source>The colour of the text.</source>
        <translation>文字的颜色。</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>强调色</translation>
    </message>
    <message>
        <source>The colour of headings, and of the chosen line of a menu.</source>
        <translation>标题以及菜单中所选一行的颜色。</translation>
    </message>
    <message>
        <source>A sound that loops while the screen shows.</source>
        <translation>显示该画面期间循环播放的声音。</translation>
    </message>
    <message>
        <source>On a choice</source>
        <translation>选择时</translation>
    </message>
    <message>
        <source>Played when the player works a menu.</source>
        <translation>玩家操作菜单时播放。</translation>
    </message>
    <message>
        <source>A line that helps players to choose the ship.</source>
        <translation>帮助玩家挑选机体的一句话。</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>The name that stands over the text.</source>
        <translation>显示在文字上方的名字。</translation>
    </message>
    <message>
        <source>What is said. It is wrapped to fit.</source>
        <translation>所说的话，会自动换行。</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>头像</translation>
    </message>
    <message>
        <source>A picture of the speaker.</source>
        <translation>说话人的图片。</translation>
    </message>
    <message>
        <source>Shown for</source>
        <translation>显示时长</translation>
    </message>
    <message>
        <source>How long the line stays, unless the player presses Fire.</source>
        <translation>这句台词停留多久；玩家按下射击键可提前跳过。</translation>
    </message>
    <message>
        <source>The emitter that the clip runs. A clip that has something else to do needs none.</source>
        <translation>片段所运行的发射器。另有用途的片段可以没有发射器。</translation>
    </message>
    <message>
        <source>The music changes to this sound as the clip starts.</source>
        <translation>片段开始时，音乐换成这个声音。</translation>
    </message>
    <message>
        <source>Over the playfield</source>
        <translation>叠在场地上</translation>
    </message>
    <message>
        <source>Beside the playfield</source>
        <translation>在场地旁边</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Whether the figures are written over the game, or on a panel of their own.</source>
        <translation>这些数字是写在游戏画面之上，还是写在单独的面板里。</translation>
    </message>
    <message>
        <source>Font file</source>
        <translation>字体文件</translation>
    </message>
    <message>
        <source>The file that holds the font, in place of its data.</source>
        <translation>保存字体的文件，用来代替其数据。</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>A TrueType or OpenType font for all of the game&apos;s text.</source>
        <translation>用于游戏中全部文字的 TrueType 或 OpenType 字体。</translation>
    </message>
    <message>
        <source>the system&apos;s</source>
        <translation>系统字体</translation>
    </message>
    <message>
        <source>Continues</source>
        <translation>续关次数</translation>
    </message>
    <message>
        <source>How often a player who has lost may go on, with new lives and a score of 0.</source>
        <translation>玩家失败后可以继续多少次；续关时生命补满，得分归零。</translation>
    </message>
    <message>
        <source>Includes</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>Profiles whose named parts and triggers this one can use. A part of its own wins over one of the same name.</source>
        <translation>本配置可以使用这些配置中有名字的部件和触发器。同名时以本配置自己的部件为准。</translation>
    </message>
    <message>
        <source>The file that holds the picture, in place of its data.</source>
        <translation>保存图片的文件，用来代替其数据。</translation>
    </message>
    <message>
        <source>that of the file</source>
        <translation>取自文件</translation>
    </message>
    <message>
        <source>The file that holds the recording, in place of its data.</source>
        <translation>保存录音的文件，用来代替其数据。</translation>
    </message>
    <message>
        <source>An enemy is damaged</source>
        <translation>敌机受到伤害</translation>
    </message>
    <message>
        <source>An enemy escapes</source>
        <translation>敌机逃脱</translation>
    </message>
    <message>
        <source>A whole wave is shot down</source>
        <translation>整个编队被击落</translation>
    </message>
    <message>
        <source>Only events of this body count, also after it has become another. On every step, the trigger runs for each such body. With no event, it reads the oldest.</source>
        <translation>只计此物体的事件，它变为另一物体后也照样计入。事件为每一步时，触发器对每个这样的物体各运行一次。没有事件时，它读取最早出现的那个。</translation>
    </message>
    <message>
        <source>An emitter that fires once from the enemy of the event, or from where the body that it reads is. For the other events it fires from the player.</source>
        <translation>在事件中的敌机处或所读取的物体处发射一次的发射器。对于其他事件，它从玩家处发射。</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>not written: the run is longer than the limit of %1 steps</source>
        <translation>未写入：运行长度超过 %1 步的上限</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation>文件超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>cannot be written: it is not an ordinary file</source>
        <translation>无法写入：它不是普通文件</translation>
    </message>
    <message>
        <source>too large to be saved: the file would be %1 MB, over the limit of %2 MB</source>
        <translation>太大，无法保存：文件将有 %1 MB，超过 %2 MB 的上限</translation>
    </message>
    <message>
        <source>the picture is damaged, or cut short</source>
        <translation>图片已损坏或不完整</translation>
    </message>
    <message>
        <source>not a PNG, JPEG, WebP, GIF, BMP or SVG picture</source>
        <translation>不是 PNG、JPEG、WebP、GIF、BMP 或 SVG 图片</translation>
    </message>
    <message>
        <source>the animation is too long: %1 frames of %2 by %3 pixels</source>
        <translation>动画太长：%1 帧，每帧 %2 × %3 像素</translation>
    </message>
    <message>
        <source>this is Aseprite&apos;s own file; there, choose File › Export › Export Sprite Sheet with JSON Data, and import the JSON file</source>
        <translation>这是 Aseprite 自己的文件；请在 Aseprite 中选择 File › Export › Export Sprite Sheet 并勾选 JSON Data，然后导入 JSON 文件</translation>
    </message>
    <message>
        <source>the picture is over the limit of %1 megapixels</source>
        <translation>图片超过了 %1 百万像素的上限</translation>
    </message>
    <message>
        <source>its picture %1 is not in the same folder</source>
        <translation>它的图片 %1 不在同一个文件夹中</translation>
    </message>
    <message>
        <source>too large to be saved: the file would be %1 MB, over the limit of %2 MB. Pictures and sounds take %3 MB of that, and this is the largest, with %4 MB; remove some or import smaller ones</source>
        <translation>太大，无法保存：文件将有 %1 MB，超过 %2 MB 的上限。其中图片和声音占 %3 MB，这一个最大，有 %4 MB；请移除一些，或导入较小的文件</translation>
    </message>
    <message>
        <source>this copy of Graze cannot read SVG; save the picture as PNG</source>
        <translation>这份 Graze 无法读取 SVG；请把图片另存为 PNG</translation>
    </message>
    <message>
        <source>the frame %1 lies outside the picture&apos;s %2 by %3 pixels; export both files again</source>
        <translation>帧 %1 超出了图片的 %2×%3 像素；请重新导出这两个文件</translation>
    </message>
    <message>
        <source>the frames do not fit into a picture of %1 pixels a side; export fewer or smaller ones</source>
        <translation>这些帧放不进边长 %1 像素的图片；请导出更少或更小的帧</translation>
    </message>
</context>
<context>
    <name>FileEditors</name>
    <message>
        <source>Missing: %1</source>
        <translation>缺失：%1</translation>
    </message>
    <message>
        <source>Include a File…</source>
        <translation>包含文件…</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>显示 %1</translation>
    </message>
    <message>
        <source>Stop including %1</source>
        <translation>不再包含 %1</translation>
    </message>
    <message>
        <source>Include a File</source>
        <translation>包含文件</translation>
    </message>
    <message>
        <source>Profiles (*.json)</source>
        <translation>配置 (*.json)</translation>
    </message>
    <message>
        <source>Choose a font file…</source>
        <translation>选择字体文件…</translation>
    </message>
    <message>
        <source>Choose a Font</source>
        <translation>选择字体</translation>
    </message>
    <message>
        <source>Fonts (*.ttf *.otf)</source>
        <translation>字体 (*.ttf *.otf)</translation>
    </message>
    <message>
        <source>this file is no TrueType or OpenType font</source>
        <translation>此文件不是 TrueType 或 OpenType 字体</translation>
    </message>
    <message>
        <source>Change Font</source>
        <translation>更改字体</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>重新链接…</translation>
    </message>
</context>
<context>
    <name>Formula</name>
    <message>
        <source>column %1: a comma only separates a function&apos;s arguments; write decimals with a point</source>
        <translation>第 %1 列：逗号只用于分隔函数的参数；小数请用小数点</translation>
    </message>
    <message>
        <source>the end of the formula</source>
        <translation>公式结尾</translation>
    </message>
    <message>
        <source>column %1: expected %2 but found %3</source>
        <translation>第 %1 列：应为 %2，实际为 %3</translation>
    </message>
    <message>
        <source>column %1: nested deeper than the limit of %2</source>
        <translation>第 %1 列：嵌套超过 %2 层的上限</translation>
    </message>
    <message>
        <source>column %1: expected a number, a name or &quot;(&quot; but found %2</source>
        <translation>第 %1 列：应为数字、名称或 &quot;(&quot;，实际为 %2</translation>
    </message>
    <message>
        <source>column %1: not a number that can be used</source>
        <translation>第 %1 列：不是可用的数字</translation>
    </message>
    <message>
        <source>column %1: unknown name %2; the nearest is %3. Allowed: %4</source>
        <translation>第 %1 列：未知名称 %2；最接近的是 %3。可用：%4</translation>
    </message>
    <message>
        <source>column %1: unknown name %2. Allowed: $rank, $rand, $1 to $9</source>
        <translation>第 %1 列：未知名称 %2。可用：$rank、$rand、$1 到 $9</translation>
    </message>
    <message>
        <source>column %1: %2 takes one argument</source>
        <translation>第 %1 列：%2 需要一个参数</translation>
    </message>
    <message>
        <source>column %1: %2 takes two arguments</source>
        <translation>第 %1 列：%2 需要两个参数</translation>
    </message>
    <message>
        <source>the formula is longer than the limit of %1 characters</source>
        <translation>公式超过 %1 个字符的上限</translation>
    </message>
    <message>
        <source>column %1: %2</source>
        <translation>第 %1 列：%2</translation>
    </message>
    <message>
        <source>column %1: expected one of %2 but found %3</source>
        <translation>第 %1 列：应为 %2 之一，实际为 %3</translation>
    </message>
    <message>
        <source>column %1: &quot;=&quot; means nothing by itself; to compare, write ==, &lt;= or &gt;=</source>
        <translation>第 %1 列：单独的“=”没有意义；比较请写 ==、&lt;= 或 &gt;=</translation>
    </message>
    <message>
        <source>column %1: %2 takes three arguments</source>
        <translation>第 %1 列：%2 需要三个参数</translation>
    </message>
    <message>
        <source>sin(a): the sine of a degrees</source>
        <translation>sin(a)：a 度的正弦</translation>
    </message>
    <message>
        <source>cos(a): the cosine of a degrees</source>
        <translation>cos(a)：a 度的余弦</translation>
    </message>
    <message>
        <source>tan(a): the tangent of a degrees</source>
        <translation>tan(a)：a 度的正切</translation>
    </message>
    <message>
        <source>abs(x): x without its sign</source>
        <translation>abs(x)：x 的绝对值</translation>
    </message>
    <message>
        <source>min(a, b): the smaller</source>
        <translation>min(a, b)：较小者</translation>
    </message>
    <message>
        <source>max(a, b): the larger</source>
        <translation>max(a, b)：较大者</translation>
    </message>
    <message>
        <source>floor(x): rounded down</source>
        <translation>floor(x)：向下取整</translation>
    </message>
    <message>
        <source>ceil(x): rounded up</source>
        <translation>ceil(x)：向上取整</translation>
    </message>
    <message>
        <source>round(x): the nearest whole number</source>
        <translation>round(x)：最接近的整数</translation>
    </message>
    <message>
        <source>sqrt(x): the square root</source>
        <translation>sqrt(x)：平方根</translation>
    </message>
    <message>
        <source>rand(lo, hi): a random number between them</source>
        <translation>rand(lo, hi)：两者之间的随机数</translation>
    </message>
    <message>
        <source>bearing(x, y): that way, in degrees</source>
        <translation>bearing(x, y)：该方向的角度</translation>
    </message>
    <message>
        <source>clamp(x, lo, hi): x kept between them</source>
        <translation>clamp(x, lo, hi)：把 x 限制在两者之间</translation>
    </message>
    <message>
        <source>lerp(a, b, k): that share of the way from a to b</source>
        <translation>lerp(a, b, k)：从 a 到 b 按比例 k 取值</translation>
    </message>
    <message>
        <source>if(test, a, b): a if the test holds, else b</source>
        <translation>if(test, a, b)：条件成立取 a，否则取 b</translation>
    </message>
    <message>
        <source>score: the score so far</source>
        <translation>score：目前的得分</translation>
    </message>
    <message>
        <source>lives: the lives left</source>
        <translation>lives：剩余的生命数</translation>
    </message>
    <message>
        <source>bombs: the bombs left</source>
        <translation>bombs：剩余的炸弹数</translation>
    </message>
    <message>
        <source>grazes: the near misses so far</source>
        <translation>grazes：目前的擦弹次数</translation>
    </message>
    <message>
        <source>playerX: the player&apos;s x</source>
        <translation>playerX：玩家的 x</translation>
    </message>
    <message>
        <source>playerY: the player&apos;s y</source>
        <translation>playerY：玩家的 y</translation>
    </message>
    <message>
        <source>firing: 1 while fire is held, else 0</source>
        <translation>firing：按住射击键时为 1，否则为 0</translation>
    </message>
    <message>
        <source>time: the seconds since the run began</source>
        <translation>time：本局开始以来的秒数</translation>
    </message>
    <message>
        <source>dt: the seconds that one step takes</source>
        <translation>dt：一步所用的秒数</translation>
    </message>
    <message>
        <source>x: the body&apos;s x</source>
        <translation>x：物体的 x</translation>
    </message>
    <message>
        <source>y: the body&apos;s y</source>
        <translation>y：物体的 y</translation>
    </message>
    <message>
        <source>playerDistance: how far the body is from the player</source>
        <translation>playerDistance：物体离玩家多远</translation>
    </message>
    <message>
        <source>age: the body&apos;s age in seconds</source>
        <translation>age：物体已存在的秒数</translation>
    </message>
    <message>
        <source>health: the share of the body&apos;s hit points that is left</source>
        <translation>health：物体剩余生命值的比例</translation>
    </message>
    <message>
        <source>children: how many living bodies are attached to the body</source>
        <translation>children：附着于此物体且仍存活的物体数</translation>
    </message>
    <message>
        <source>column %1: comparisons cannot be chained; write a &lt; b and b &lt; c</source>
        <translation>第 %1 列：比较不能连写；请写成 a &lt; b and b &lt; c</translation>
    </message>
    <message>
        <source>curve(x, x1, y1, x2, y2, …): the height at x of a line through those points</source>
        <translation>curve(x, x1, y1, x2, y2, …)：经过这些点的折线在 x 处的高度</translation>
    </message>
    <message>
        <source>column %1: %2 takes a value, and then an x and a y for each point</source>
        <translation>第 %1 列：%2 需要一个值，然后是每个点的 x 和 y</translation>
    </message>
    <message>
        <source>column %1: the sign for &quot;differs&quot; is !=</source>
        <translation>第 %1 列：“不等于”的符号是 !=</translation>
    </message>
    <message>
        <source>playerSpeed: how fast the player moves, in px/s</source>
        <translation>playerSpeed：玩家的移动速度，单位为像素/秒</translation>
    </message>
    <message>
        <source>waveKills: how many of the enemy&apos;s wave have been shot down</source>
        <translation>waveKills：该敌机的编队中已被击落的数量</translation>
    </message>
    <message>
        <source>waveEscapes: how many of the enemy&apos;s wave have escaped</source>
        <translation>waveEscapes：该敌机的编队中已逃脱的数量</translation>
    </message>
</context>
<context>
    <name>FrameMeter</name>
    <message>
        <source>Bodies: %L1</source>
        <translation>物体：%L1</translation>
    </message>
    <message>
        <source>Frames are timed while the game runs</source>
        <translation>游戏运行时才统计帧耗时</translation>
    </message>
    <message>
        <source>%L1 fps</source>
        <translation>%L1 fps</translation>
    </message>
    <message>
        <source>Drawing (top): %L1 ms</source>
        <translation>绘制（上）：%L1 ms</translation>
    </message>
    <message>
        <source>Steps (bottom): %L1 ms</source>
        <translation>步进（下）：%L1 ms</translation>
    </message>
    <message>
        <source>1/60 s</source>
        <translation>1/60 s</translation>
    </message>
</context>
<context>
    <name>Gizmo</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>Position %1, %2</source>
        <translation>位置 %1, %2</translation>
    </message>
    <message>
        <source>Origin %1, %2</source>
        <translation>发射点 %1, %2</translation>
    </message>
    <message>
        <source>Radius %1 px</source>
        <translation>半径 %1 px</translation>
    </message>
    <message>
        <source>Angle %1°</source>
        <translation>角度 %1°</translation>
    </message>
    <message>
        <source>Spread %1°</source>
        <translation>张角 %1°</translation>
    </message>
    <message>
        <source>Speed %1 px/s</source>
        <translation>速度 %1 px/s</translation>
    </message>
</context>
<context>
    <name>Hud</name>
    <message>
        <source>HIT</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>擦弹</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>残机</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>No enemies, so no grid: only the player&apos;s box</source>
        <translation>没有敌机，因此没有网格：只有自机的包围盒</translation>
    </message>
    <message>
        <source>Pairs this step: %1 possible, %2 tested</source>
        <translation>本步配对：可能 %1 对，实测 %2 对</translation>
    </message>
    <message>
        <source>Shots look up enemies in cells of %1 px</source>
        <translation>玩家子弹在 %1 px 的网格中查找敌人</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>火力</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>已满</translation>
    </message>
    <message>
        <source>Fire to skip</source>
        <translation>按射击键跳过</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>there is nothing here; expected JSON</source>
        <translation>内容为空；应为 JSON</translation>
    </message>
    <message>
        <source>the text ends too early; a closing bracket or quotation mark is missing</source>
        <translation>文本提前结束；缺少右括号或引号</translation>
    </message>
    <message>
        <source>text in quotation marks must end on its line, and a backslash in it is written twice</source>
        <translation>引号中的文本必须在同一行结束，其中的反斜杠要写两次</translation>
    </message>
    <message>
        <source>%1 is not expected here; is a comma or a colon missing before it?</source>
        <translation>此处不应出现 %1；前面是否缺少逗号或冒号？</translation>
    </message>
    <message>
        <source>the number %1 is too large</source>
        <translation>数字 %1 太大</translation>
    </message>
    <message>
        <source>JSON needs straight double quotation marks, not %1</source>
        <translation>JSON 需要半角直双引号，而不是 %1</translation>
    </message>
    <message>
        <source>expected a key but found %1; decimals are written with a point, not a comma</source>
        <translation>应为键，实际为 %1；小数请用小数点，不要用逗号</translation>
    </message>
    <message>
        <source>%1 is not a number, true, false or null; keys and text go in double quotation marks</source>
        <translation>%1 不是数字、true、false 或 null；键和文本要放在双引号中</translation>
    </message>
    <message>
        <source>%1 is not expected here; check the commas, colons and brackets</source>
        <translation>此处不应出现 %1；请检查逗号、冒号和括号</translation>
    </message>
    <message>
        <source>the key %1 is a duplicate; keep only one</source>
        <translation>键 %1 重复；请只保留一个</translation>
    </message>
    <message>
        <source>the nesting is deeper than the limit of %1</source>
        <translation>嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>this is not UTF-8 or UTF-16 text; if it is a file for Graze, save it as UTF-8</source>
        <translation>这不是 UTF-8 或 UTF-16 文本；如果它是 Graze 的文件，请另存为 UTF-8</translation>
    </message>
    <message>
        <source>this comment is never closed with */</source>
        <translation>这条注释没有用 */ 结束</translation>
    </message>
    <message>
        <source>a comment starts with // or stands between /* and */</source>
        <translation>注释应以 // 开头，或写在 /* 和 */ 之间</translation>
    </message>
    <message>
        <source>a full-width comma</source>
        <translation>全角逗号</translation>
    </message>
    <message>
        <source>an enumeration comma</source>
        <translation>顿号</translation>
    </message>
    <message>
        <source>a full-width colon</source>
        <translation>全角冒号</translation>
    </message>
    <message>
        <source>an ideographic full stop</source>
        <translation>中文句号</translation>
    </message>
    <message>
        <source>a full-width bracket</source>
        <translation>全角括号</translation>
    </message>
    <message>
        <source>a typographic dash or minus sign</source>
        <translation>排版用的破折号或减号</translation>
    </message>
    <message>
        <source>a multiplication sign</source>
        <translation>乘号</translation>
    </message>
    <message>
        <source>a division sign</source>
        <translation>除号</translation>
    </message>
    <message>
        <source>%1 is %2; type %3 instead</source>
        <translation>%1 是%2；请改为输入 %3</translation>
    </message>
    <message>
        <source>this is a non-breaking or wide space; type an ordinary one instead</source>
        <translation>这是不换行空格或全角空格；请改为普通空格</translation>
    </message>
    <message>
        <source>there is an invisible character here; delete it</source>
        <translation>这里有一个不可见字符；请删除它</translation>
    </message>
    <message>
        <source>a full-width character</source>
        <translation>全角字符</translation>
    </message>
    <message>
        <source>a Markdown code fence is not part of the JSON; delete the lines with ```</source>
        <translation>Markdown 代码围栏不属于 JSON；请删除含有 ``` 的行</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>With B&apos;s centre here:</source>
        <translation>B 的中心在此处时：</translation>
    </message>
    <message>
        <source>false hit</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>missed hit</source>
        <translation>漏报</translation>
    </message>
    <message>
        <source>first contact</source>
        <translation>首次接触</translation>
    </message>
    <message>
        <source>a step ago</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>origin outside</source>
        <translation>原点在外部</translation>
    </message>
    <message>
        <source>origin on the border</source>
        <translation>原点在边界上</translation>
    </message>
    <message>
        <source>origin inside</source>
        <translation>原点在内部</translation>
    </message>
    <message>
        <source>The hit margin of %1 bridges the gap of %2, so it counts as a hit.</source>
        <translation>判定边距 %1 补上了 %2 的间隙，因此算命中。</translation>
    </message>
    <message>
        <source>The hit margin of %1 forgives this overlap of %2.</source>
        <translation>判定边距为 %1，因此 %2 的重叠不算命中。</translation>
    </message>
    <message>
        <source>The rule here uses ≤, so touching is a hit.</source>
        <translation>这里的规则用 ≤，因此接触算命中。</translation>
    </message>
    <message>
        <source>The rule here uses &lt;, so touching is a miss.</source>
        <translation>这里的规则用 &lt;，因此接触不算命中。</translation>
    </message>
    <message>
        <source>The first contact came %1 % of the way through B&apos;s step.</source>
        <translation>首次接触发生在 B 这一步的 %1% 处。</translation>
    </message>
    <message>
        <source>But B&apos;s path met A, %1 % of the way through its step, and the sweep sees that.</source>
        <translation>但 B 的路径在这一步的 %1% 处碰到了 A，扫掠发现了这一点。</translation>
    </message>
    <message>
        <source>B&apos;s path met A, %1 % of the way through its step, but nothing tests the path.</source>
        <translation>B 的路径在这一步的 %1% 处碰到了 A，但路径没有被检测。</translation>
    </message>
    <message>
        <source>To first contact</source>
        <translation>到首次接触</translation>
    </message>
    <message>
        <source>whole step</source>
        <translation>整步</translation>
    </message>
    <message>
        <source>push</source>
        <translation>推出</translation>
    </message>
    <message>
        <source>The shortest way out moves B by (%1, %2), which is %3 long.</source>
        <translation>最短的脱离方式是将 B 平移 (%1, %2)，距离为 %3。</translation>
    </message>
    <message>
        <source>The bounding boxes meet although the shapes do not.</source>
        <translation>包围盒相碰，但图形本身并未相碰。</translation>
    </message>
    <message>
        <source>The point is outside the triangle.</source>
        <translation>点在三角形外。</translation>
    </message>
    <message>
        <source>The point is on the triangle&apos;s border.</source>
        <translation>点在三角形的边上。</translation>
    </message>
    <message>
        <source>The point is inside the triangle.</source>
        <translation>点在三角形内。</translation>
    </message>
    <message>
        <source>Bounding boxes</source>
        <translation>包围盒</translation>
    </message>
    <message>
        <source>The slope test needs a triangle as A or B.</source>
        <translation>斜率检测要求 A 或 B 是三角形。</translation>
    </message>
    <message>
        <source>B stands still, so there is nothing to sweep. Give it a step.</source>
        <translation>B 静止不动，无从扫掠。请给它一个位移。</translation>
    </message>
    <message>
        <source>“%1” is right here.</source>
        <translation>“%1”在这里是对的。</translation>
    </message>
    <message>
        <source>“%1” is wrong here: a false hit.</source>
        <translation>“%1”在这里出错了：误报。</translation>
    </message>
    <message>
        <source>“%1” is wrong here: a missed hit.</source>
        <translation>“%1”在这里出错了：漏报。</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>分离</translation>
    </message>
    <message>
        <source>Touching</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Overlapping</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>The distance of %1 is more than the radii and the margin together, %2.</source>
        <translation>距离 %1 大于半径与边距之和 %2。</translation>
    </message>
    <message>
        <source>The distance of %1 is exactly the radii and the margin together.</source>
        <translation>距离 %1 恰好等于半径与边距之和。</translation>
    </message>
    <message>
        <source>The distance of %1 is less than the radii and the margin together, %2.</source>
        <translation>距离 %1 小于半径与边距之和 %2。</translation>
    </message>
    <message>
        <source>The nearest point is %1 from the circle&apos;s centre, and the circle reaches only %2.</source>
        <translation>最近点到圆心的距离为 %1，而半径只有 %2。</translation>
    </message>
    <message>
        <source>The nearest point is %1 from the circle&apos;s centre: exactly on the circle.</source>
        <translation>最近点到圆心的距离为 %1：恰好在圆上。</translation>
    </message>
    <message>
        <source>The circle&apos;s centre is in the other shape, so it is its own nearest point.</source>
        <translation>圆心在另一个图形内，因此最近点就是它本身。</translation>
    </message>
    <message>
        <source>The nearest point is only %1 from the circle&apos;s centre, and the circle reaches %2.</source>
        <translation>最近点到圆心的距离只有 %1，而半径为 %2。</translation>
    </message>
    <message>
        <source>The centres are %1 apart, and the circles together reach only %2.</source>
        <translation>圆心距为 %1，而半径之和只有 %2。</translation>
    </message>
    <message>
        <source>The centres are %1 apart, exactly as far as the circles reach together.</source>
        <translation>圆心距为 %1，恰好等于半径之和。</translation>
    </message>
    <message>
        <source>The centres are only %1 apart, and the circles together reach %2.</source>
        <translation>圆心距只有 %1，而半径之和为 %2。</translation>
    </message>
    <message>
        <source>Even without their radii the shapes overlap, by %1.</source>
        <translation>即使不计半径，两个图形也重叠了 %1。</translation>
    </message>
    <message>
        <source>Without their radii the shapes are %1 apart, and the radii reach only %2.</source>
        <translation>不计半径时两个图形相距 %1，而半径之和只有 %2。</translation>
    </message>
    <message>
        <source>Without their radii the shapes are %1 apart, exactly as far as the radii reach.</source>
        <translation>不计半径时两个图形相距 %1，恰好等于半径之和。</translation>
    </message>
    <message>
        <source>Without their radii the shapes are only %1 apart, and the radii reach %2.</source>
        <translation>不计半径时两个图形只相距 %1，而半径之和为 %2。</translation>
    </message>
    <message>
        <source>There is a gap of %1 from side to side, and one gap is enough.</source>
        <translation>水平方向有 %1 的间隙；只要一个方向有间隙，就是分离。</translation>
    </message>
    <message>
        <source>There is a gap of %1 from top to bottom, and one gap is enough.</source>
        <translation>竖直方向有 %1 的间隙；只要一个方向有间隙，就是分离。</translation>
    </message>
    <message>
        <source>One gap is exactly 0 and neither is positive: the boxes share only a border.</source>
        <translation>一个间隙为 0，另一个不大于 0：两个矩形仅边界接触。</translation>
    </message>
    <message>
        <source>There is no gap either way: both are negative.</source>
        <translation>两个方向都没有间隙：两个值都为负。</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>边</translation>
    </message>
    <message>
        <source>One cross product is negative, so the point is on the outer side of that edge.</source>
        <translation>有一个叉积为负，因此点在那条边的外侧。</translation>
    </message>
    <message>
        <source>No cross product is negative but one is 0, so the point is on that edge.</source>
        <translation>没有叉积为负，但有一个为 0，因此点在那条边上。</translation>
    </message>
    <message>
        <source>Every cross product is positive, so the point is on the inner side of every edge.</source>
        <translation>所有叉积都为正，因此点在每条边的内侧。</translation>
    </message>
    <message>
        <source>at right angles to an edge of A</source>
        <translation>垂直于 A 的一条边</translation>
    </message>
    <message>
        <source>at right angles to an edge of B</source>
        <translation>垂直于 B 的一条边</translation>
    </message>
    <message>
        <source>through the nearest two corners or centres</source>
        <translation>经过最近的两个顶点或圆心</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>This axis shows no gap, which proves nothing yet: the others must be tried too.</source>
        <translation>这条轴上没有间隙，但还不能下结论：其他轴也必须试过。</translation>
    </message>
    <message>
        <source>On this axis the gap between the shadows, %1, is more than the margin.</source>
        <translation>在这条轴上，投影的间隙 %1 大于边距。</translation>
    </message>
    <message>
        <source>The widest gap on any axis, %1, is exactly the margin.</source>
        <translation>各轴上最大的间隙 %1 恰好等于边距。</translation>
    </message>
    <message>
        <source>Even the widest gap on any axis, %1, is less than the margin.</source>
        <translation>即使是各轴上最大的间隙 %1，也小于边距。</translation>
    </message>
    <message>
        <source>On this axis the shadows are %1 apart, and one gap is enough.</source>
        <translation>在这条轴上，两个投影相距 %1；只要一个方向有间隙，就是分离。</translation>
    </message>
    <message>
        <source>No axis shows a gap, but on this one the shadows only meet end to end.</source>
        <translation>所有轴上都没有间隙，但在这条轴上，两个投影仅端点相接。</translation>
    </message>
    <message>
        <source>The shadows overlap on every axis; on this one least, by %1.</source>
        <translation>投影在每条轴上都重叠；这条轴上重叠最少，为 %1。</translation>
    </message>
    <message>
        <source>A pair of shapes</source>
        <translation>一对图形</translation>
    </message>
    <message>
        <source>Many bullets and a grid</source>
        <translation>大量子弹与网格</translation>
    </message>
    <message>
        <source>Aiming</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>A bullet pool</source>
        <translation>子弹对象池</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>包围盒</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近点</translation>
    </message>
    <message>
        <source>Push-out</source>
        <translation>推出</translation>
    </message>
    <message>
        <source>Minkowski</source>
        <translation>闵可夫斯基</translation>
    </message>
    <message>
        <source>Grown</source>
        <translation>膨胀</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫掠</translation>
    </message>
    <message>
        <source>Bounding boxes only</source>
        <translation>只看包围盒</translation>
    </message>
    <message>
        <source>A corner inside</source>
        <translation>只看顶点是否在内</translation>
    </message>
    <message>
        <source>Crossing edges only</source>
        <translation>只看边是否相交</translation>
    </message>
    <message>
        <source>Centre point only</source>
        <translation>只看中心点</translation>
    </message>
    <message>
        <source>Slope test for triangles</source>
        <translation>三角形的斜率检测</translation>
    </message>
    <message>
        <source>A&apos;s axes only</source>
        <translation>只看 A 的轴</translation>
    </message>
    <message>
        <source>No sweep</source>
        <translation>不扫掠</translation>
    </message>
    <message>
        <source>%1 tests, not %2</source>
        <translation>检测 %1 次，而非 %2 次</translation>
    </message>
    <message>
        <source>Only a bullet that shares a cell with B can hit it, so the others are never looked at.</source>
        <translation>只有与 B 同在一格的子弹才可能命中它，其余的根本不用检查。</translation>
    </message>
    <message>
        <source>× Hits</source>
        <translation>× 命中</translation>
    </message>
    <message>
        <source>All pairs of bullets</source>
        <translation>所有子弹的配对</translation>
    </message>
    <message>
        <source>Pairs of bullets that share a cell</source>
        <translation>同格子弹的配对</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>速率 %1</translation>
    </message>
    <message>
        <source>B is exactly on A, so dividing by d would divide by zero; the bullet goes down instead.</source>
        <translation>B 恰好与 A 重合，除以 d 就是除以零；子弹改为向下飞。</translation>
    </message>
    <message>
        <source>Dividing by d keeps the direction and makes the length 1, however far away B is.</source>
        <translation>无论 B 有多远，除以 d 后方向都不变，而长度变为 1。</translation>
    </message>
    <message>
        <source>%1 of %2 fly after %3 s</source>
        <translation>%3 秒后，%2 颗中有 %1 颗在飞</translation>
    </message>
    <message>
        <source>No bullet has died on B yet, so the fault does not show.</source>
        <translation>还没有子弹撞上 B 而死亡，所以缺陷尚未显现。</translation>
    </message>
    <message>
        <source>A dead bullet stops, so it never gets outside, and its slot is never used again.</source>
        <translation>死亡的子弹会停下，永远不会出界，它的槽位也就再也不会被使用。</translation>
    </message>
    <message>
        <source>Asking “outside?” first</source>
        <translation>先问“出界了吗？”</translation>
    </message>
    <message>
        <source>flying</source>
        <translation>颗在飞</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>颗卡住</translation>
    </message>
    <message>
        <source>Asking “dead?” first</source>
        <translation>先问“死亡了吗？”</translation>
    </message>
    <message>
        <source>: yet a hit</source>
        <translation>：但仍算命中</translation>
    </message>
    <message>
        <source>: yet no hit</source>
        <translation>：但不算命中</translation>
    </message>
    <message>
        <source>: a hit</source>
        <translation>：命中</translation>
    </message>
    <message>
        <source>: no hit</source>
        <translation>：未命中</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>No area to shade. Errors at exact touching would not show.</source>
        <translation>没有需要着色的区域。恰好接触时的错误不会显示。</translation>
    </message>
    <message>
        <source>B already met A a step ago. A game lets that pass while B is still harmless or A is shielded.</source>
        <translation>B 在上一步就已碰到 A。B 还没有伤害或 A 处于无敌状态时，游戏不算命中。</translation>
    </message>
    <message>
        <source>: </source>
        <translation>：</translation>
    </message>
    <message>
        <source>Axis %1/%2</source>
        <translation>轴 %1/%2</translation>
    </message>
    <message>
        <source>B hits part %1, and one part is enough. Each g is the gap to one part.</source>
        <translation>B 命中了第 %1 部分，一个部分就足够。每个 g 是到一个部分的间隙。</translation>
    </message>
    <message>
        <source>B hits none of the parts. Each g is the gap to one part.</source>
        <translation>B 没有命中任何部分。每个 g 是到一个部分的间隙。</translation>
    </message>
    <message>
        <source>Do the masks share a pixel?</source>
        <translation>两个遮罩有公共的像素吗？</translation>
    </message>
    <message>
        <source>Pixels that are set in both masks: %1. The framed row is worked here.</source>
        <translation>在两个遮罩中都为 1 的像素：%1 个。这里演算的是框出的那一行。</translation>
    </message>
    <message>
        <source>No pixel is set in both masks. The framed row is worked here.</source>
        <translation>没有像素在两个遮罩中都为 1。这里演算的是框出的那一行。</translation>
    </message>
    <message>
        <source>The shapes meet between the centres of the pixels, where a mask cannot see.</source>
        <translation>图形在像素中心之间相交，遮罩看不到那里。</translation>
    </message>
    <message>
        <source>Filing each bullet under the cell of its centre alone happens to lose no hit here.</source>
        <translation>只按中心所在的格子存放子弹，在这里碰巧没有漏掉命中。</translation>
    </message>
    <message>
        <source>Filing each bullet under the cell of its centre alone loses hits across a cell&apos;s border: %1.</source>
        <translation>只按中心所在的格子存放子弹，会漏掉跨越格子边界的命中：%1 次。</translation>
    </message>
    <message>
        <source>Against how many of the %1 bullets must B be tested?</source>
        <translation>B 需要与这 %1 颗子弹中的多少颗检测？</translation>
    </message>
    <message>
        <source>B&apos;s cells</source>
        <translation>B 的格子数</translation>
    </message>
    <message>
        <source>● In them</source>
        <translation>● 其中的子弹</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Quadtree</source>
        <translation>四叉树</translation>
    </message>
    <message>
        <source>Sort and sweep</source>
        <translation>排序扫描</translation>
    </message>
    <message>
        <source>A grid tests the pairs that share one of its equal cells.</source>
        <translation>网格的格子大小相同，它检测同处一格的配对。</translation>
    </message>
    <message>
        <source>A quadtree cuts any cell with more than four bullets into four, and tests the pairs that share a cell.</source>
        <translation>四叉树把子弹多于四颗的格子一分为四，并检测同处一格的配对。</translation>
    </message>
    <message>
        <source>Sort and sweep puts the bullets in order of x, and tests the pairs that overlap from side to side.</source>
        <translation>排序扫描按 x 给子弹排序，并检测左右方向上重叠的配对。</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 tests fewest: %2 pairs</source>
        <translation>%1检测得最少：%2 对</translation>
    </message>
    <message>
        <source>Which tests the fewest pairs: the grid, the quadtree, or sort and sweep?</source>
        <translation>哪一种检测的配对最少：网格、四叉树，还是排序扫描？</translation>
    </message>
    <message>
        <source>Pairs that hit, which each of them finds</source>
        <translation>命中的配对（三种方法都能找到）</translation>
    </message>
    <message>
        <source>Will A − B hold the origin?</source>
        <translation>A − B 会包含原点吗？</translation>
    </message>
    <message>
        <source>Depth of the origin</source>
        <translation>原点的深度</translation>
    </message>
    <message>
        <source>Distance from the origin</source>
        <translation>到原点的距离</translation>
    </message>
    <message>
        <source>The origin is outside A − B, so no point of A is also a point of B.</source>
        <translation>原点在 A − B 之外，所以 A 和 B 没有公共点。</translation>
    </message>
    <message>
        <source>The origin is on the border of A − B, so the shapes share only their borders.</source>
        <translation>原点在 A − B 的边界上，所以两个图形只有边界相接。</translation>
    </message>
    <message>
        <source>The origin is inside A − B, so some point of A is also a point of B.</source>
        <translation>原点在 A − B 之内，所以 A 和 B 有公共点。</translation>
    </message>
    <message>
        <source>Round %1/%2</source>
        <translation>第 %1/%2 轮</translation>
    </message>
    <message>
        <source>w gets as far as the origin along d, so it is kept. The next d points from the kept corners to the origin.</source>
        <translation>w 沿 d 达到了原点，所以保留它。下一个 d 从保留的顶点指向原点。</translation>
    </message>
    <message>
        <source>Even w, the farthest point of A − B along d, falls short of the origin. So the origin is outside.</source>
        <translation>连 A − B 上沿 d 最远的点 w 都没有达到原点，所以原点在外面。</translation>
    </message>
    <message>
        <source>The kept corners now hold the origin, and they all belong to A − B. So A − B holds it too.</source>
        <translation>保留的顶点已经围住原点，而它们都属于 A − B，所以 A − B 也包含原点。</translation>
    </message>
    <message>
        <source>Near a round border the search need never end, so the code stops after %1 rounds and says hit.</source>
        <translation>在圆弧边界附近，搜索可能永不结束，所以代码在 %1 轮后停止，并判为命中。</translation>
    </message>
    <message>
        <source>Must B be pushed out, and which way?</source>
        <translation>B 需要被推出吗？往哪边推？</translation>
    </message>
    <message>
        <source>B met A a step ago, so even a test without a sweep has seen this hit.</source>
        <translation>B 在上一步已经碰到 A，所以即使没有扫掠的检测也已发现这次命中。</translation>
    </message>
    <message>
        <source>Hit or no hit?</source>
        <translation>命中还是未命中？</translation>
    </message>
    <message>
        <source>B&apos;s ends from A</source>
        <translation>B 的端点相对于 A</translation>
    </message>
    <message>
        <source>A&apos;s ends from B</source>
        <translation>A 的端点相对于 B</translation>
    </message>
    <message>
        <source>opposite sides</source>
        <translation>异侧</translation>
    </message>
    <message>
        <source>the same side</source>
        <translation>同侧</translation>
    </message>
    <message>
        <source>on the line</source>
        <translation>在直线上</translation>
    </message>
    <message>
        <source>left, x, right</source>
        <translation>左、x、右</translation>
    </message>
    <message>
        <source>top, y, bottom</source>
        <translation>上、y、下</translation>
    </message>
    <message>
        <source>x is not between the left and the right side, and one failed comparison is enough.</source>
        <translation>x 不在左右两边之间，一个比较不成立就足够。</translation>
    </message>
    <message>
        <source>y is not between the top and the bottom, and one failed comparison is enough.</source>
        <translation>y 不在上下两边之间，一个比较不成立就足够。</translation>
    </message>
    <message>
        <source>No comparison fails, but one is an equality: the point is on the border.</source>
        <translation>所有比较都成立，但有一个是相等：点在边界上。</translation>
    </message>
    <message>
        <source>x is between the sides, and y between the top and the bottom.</source>
        <translation>x 在左右两边之间，y 在上下两边之间。</translation>
    </message>
    <message>
        <source>Both ends of one segment are on the same side of the other&apos;s line, so it never gets there.</source>
        <translation>一条线段的两个端点在另一条所在直线的同侧，所以它到不了那里。</translation>
    </message>
    <message>
        <source>An end of one segment lies exactly on the other.</source>
        <translation>一条线段的端点恰好在另一条上。</translation>
    </message>
    <message>
        <source>Each segment has its ends on opposite sides of the other&apos;s line, so they cross.</source>
        <translation>每条线段的端点都在另一条所在直线的两侧，所以它们相交。</translation>
    </message>
    <message>
        <source>They lie on one line, so the sides tell nothing; their bounding boxes are apart.</source>
        <translation>它们在同一条直线上，看哪一侧说明不了问题；它们的包围盒是分离的。</translation>
    </message>
    <message>
        <source>always between these sides</source>
        <translation>始终在这两边之间</translation>
    </message>
    <message>
        <source>never between these sides</source>
        <translation>从不在这两边之间</translation>
    </message>
    <message>
        <source>Does the ray hit B?</source>
        <translation>射线会命中 B 吗？</translation>
    </message>
    <message>
        <source>last entry</source>
        <translation>最晚的进入</translation>
    </message>
    <message>
        <source>first exit</source>
        <translation>最早的离开</translation>
    </message>
    <message>
        <source>At t = %1 the ray is between both pairs of sides at once, so it has reached the box.</source>
        <translation>t = %1 时，射线同时位于两对边之间，所以它到达了矩形。</translation>
    </message>
    <message>
        <source>The first exit is at a negative t: that is behind the ray&apos;s start.</source>
        <translation>最早的离开发生在负的 t，那是在射线起点的后方。</translation>
    </message>
    <message>
        <source>The ray is never between both pairs of sides at the same t.</source>
        <translation>没有哪个 t 能让射线同时位于两对边之间。</translation>
    </message>
    <message>
        <source>This test is for boxes, so it takes B&apos;s bounding box.</source>
        <translation>这种检测用于矩形，所以它取 B 的包围盒。</translation>
    </message>
    <message>
        <source>Where does B go after it meets A?</source>
        <translation>B 碰到 A 之后会去哪里？</translation>
    </message>
    <message>
        <source>B flies on</source>
        <translation>B 继续飞行</translation>
    </message>
    <message>
        <source>B is already moving away from A. Turning it now would make it stick.</source>
        <translation>B 已经在远离 A。这时再让它转向，它就会粘住。</translation>
    </message>
    <message>
        <source>B&apos;s step does not meet A. Drag B, or the square at the start of its step.</source>
        <translation>B 这一步没有碰到 A。请拖动 B，或这一步起点处的方块。</translation>
    </message>
    <message>
        <source>B slides</source>
        <translation>B 滑动</translation>
    </message>
    <message>
        <source>B bounces</source>
        <translation>B 反弹</translation>
    </message>
    <message>
        <source>The part of v that goes into A is taken away, and the part along A is kept.</source>
        <translation>去掉 v 朝向 A 的分量，保留沿着 A 的分量。</translation>
    </message>
    <message>
        <source>The part of v that goes into A is turned round and multiplied by %1, and the part along A is kept.</source>
        <translation>把 v 朝向 A 的分量反向并乘以 %1，保留沿着 A 的分量。</translation>
    </message>
    <message>
        <source>Just turning back is right here, because B meets A head on.</source>
        <translation>直接掉头在这里是对的，因为 B 正面撞上 A。</translation>
    </message>
    <message>
        <source>Just turning back is wrong here: it also undoes the move along A.</source>
        <translation>直接掉头在这里是错的：它把沿着 A 的移动也反了过来。</translation>
    </message>
    <message>
        <source>A ray</source>
        <translation>射线</translation>
    </message>
    <message>
        <source>Sliding and bouncing</source>
        <translation>滑动与反弹</translation>
    </message>
    <message>
        <source>A compound hitbox</source>
        <translation>复合判定框</translation>
    </message>
    <message>
        <source>Pixel masks</source>
        <translation>像素遮罩</translation>
    </message>
    <message>
        <source>Three broad phases</source>
        <translation>三种粗略阶段</translation>
    </message>
    <message>
        <source>The Minkowski difference</source>
        <translation>闵可夫斯基差</translation>
    </message>
    <message>
        <source>GJK</source>
        <translation>GJK</translation>
    </message>
    <message>
        <source>Corner taken for centre</source>
        <translation>把角当成中心</translation>
    </message>
    <message>
        <source>A as an endless line</source>
        <translation>把 A 当成无限长的直线</translation>
    </message>
    <message>
        <source>One outline around all</source>
        <translation>用一个轮廓包住全部</translation>
    </message>
    <message>
        <source>Just turning back</source>
        <translation>直接掉头</translation>
    </message>
    <message>
        <source>Only the centre&apos;s cell</source>
        <translation>只看中心所在的格子</translation>
    </message>
    <message>
        <source>A + B for A − B</source>
        <translation>把 A − B 写成 A + B</translation>
    </message>
    <message>
        <source>The bullet&apos;s speed is %1. How far does it go across and down in one step?</source>
        <translation>子弹的速率是 %1。它一步横向、纵向各走多远？</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>How many of the %1 bullets still fly after %2 s?</source>
        <translation>%2 秒后，%1 颗子弹中还有多少在飞？</translation>
    </message>
    <message>
        <source>What do you predict?</source>
        <translation>你预测结果会怎样？</translation>
    </message>
    <message>
        <source>?</source>
        <translation>?</translation>
    </message>
    <message>
        <source>The exact test</source>
        <translation>精确检测</translation>
    </message>
    <message>
        <source>Wrong: %1</source>
        <translation>有缺陷：%1</translation>
    </message>
    <message>
        <source>≤  Touching hits</source>
        <translation>≤  接触算命中</translation>
    </message>
    <message>
        <source>&lt;  Touching misses</source>
        <translation>&lt;  接触不算命中</translation>
    </message>
    <message>
        <source>Bullets</source>
        <translation>子弹数</translation>
    </message>
    <message>
        <source>Cells across</source>
        <translation>横向格子数</translation>
    </message>
    <message>
        <source>Pixels across</source>
        <translation>横向像素数</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Arrows move the selected shape, Q and E turn it, plus and minus resize it, and Space selects the other.</source>
        <translation>方向键移动所选图形，Q 和 E 旋转，加号和减号缩放，空格键选择另一个图形。</translation>
    </message>
    <message>
        <source>No exactly touching place was found. Turned shapes have very few.</source>
        <translation>未找到恰好接触的位置。旋转过的图形很少有这样的位置。</translation>
    </message>
    <message>
        <source>Tab indents. To leave, press Esc and then Tab.</source>
        <translation>Tab 键用于缩进。要离开编辑框，请先按 Esc，再按 Tab。</translation>
    </message>
    <message>
        <source>The marked line decides.</source>
        <translation>标出的那一行决定结果。</translation>
    </message>
    <message>
        <source>Why was that a hit?</source>
        <translation>为什么算命中？</translation>
    </message>
    <message>
        <source>A is the player and B is “%1”, exactly as the game tested them at %2 s. The arrow is B&apos;s last step as the player saw it. Drag B to see what would have missed.</source>
        <translation>A 是自机，B 是“%1”，与游戏在 %2 秒时检测的情形完全一致。箭头表示 B 在最后一步中相对于自机的位移。拖动 B，看看怎样才不会命中。</translation>
    </message>
    <message>
        <source>A is the player and B is “%1”, exactly as the game tested them at %2 s. The shading is all that B covered in its last step as the player saw it, with every bounce, wrap and turn. Drag B to see what would have missed.</source>
        <translation>A 是自机，B 是“%1”，与游戏在 %2 秒时检测的完全一致。着色区域是从自机看来 B 在上一步扫过的全部范围，包括每次反弹、穿屏和转动。拖动 B，看看怎样才不会命中。</translation>
    </message>
    <message>
        <source>The emitter “%1” fired it.</source>
        <translation>它由发射器“%1”发射。</translation>
    </message>
    <message>
        <source>The emitter “%1” fired it as “%2”.</source>
        <translation>它由发射器“%1”发射，当时是“%2”。</translation>
    </message>
    <message>
        <source>B is the link of its tail that was hit.</source>
        <translation>B 是它的拖尾中被碰到的那一节。</translation>
    </message>
    <message>
        <source>Of a hitbox with several parts, this is the part that was hit first.</source>
        <translation>判定框有多个部分，这里是最先被碰到的那个部分。</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课目</translation>
    </message>
    <message>
        <source>&amp;Previous Lesson</source>
        <translation>上一课(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Lesson</source>
        <translation>下一课(&amp;N)</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图示</translation>
    </message>
    <message>
        <source>Verdict and working</source>
        <translation>结论与计算过程</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>检测</translation>
    </message>
    <message>
        <source>Move to Touch</source>
        <translation>移至接触</translation>
    </message>
    <message>
        <source>Put the Shapes Back</source>
        <translation>还原图形</translation>
    </message>
    <message>
        <source>&amp;Predict</source>
        <translation>预测(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reveal</source>
        <translation>揭晓(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hide Again</source>
        <translation>重新隐藏(&amp;H)</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Your Test</source>
        <translation>你的检测</translation>
    </message>
    <message>
        <source>What your test printed</source>
        <translation>你的检测的输出</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1. %2 (homework)</source>
        <translation>%1. %2（作业）</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>你的代码</translation>
    </message>
    <message>
        <source>Language of your test</source>
        <translation>检测所用的语言</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Not You?</source>
        <translation>不是你？</translation>
    </message>
    <message>
        <source>Save to Hand In…</source>
        <translation>保存以提交…</translation>
    </message>
    <message>
        <source>Open Saved Work…</source>
        <translation>打开已保存的作业…</translation>
    </message>
    <message>
        <source>This lesson has no exercise.</source>
        <translation>本课目没有练习。</translation>
    </message>
    <message>
        <source>This code is left out, because it would give away an exercise or an answer.</source>
        <translation>这段代码会泄露练习或问题的答案，因此已略去。</translation>
    </message>
    <message>
        <source>Type your full name to start. Your work is kept on this computer under that name, and comes back when you type it again.</source>
        <translation>输入你的全名即可开始。你的作业以这个姓名保存在这台电脑上，再次输入就会恢复。</translation>
    </message>
    <message>
        <source>This computer has other code of %1 for some of these exercises. Replace it by the file&apos;s?</source>
        <translation>对于其中一些练习，这台电脑上存有 %1 的其他代码。要用文件中的代码替换吗？</translation>
    </message>
    <message>
        <source>There is nothing to hand in yet.</source>
        <translation>还没有可提交的内容。</translation>
    </message>
    <message>
        <source>A cross marks a bullet that has died and has not been born again.</source>
        <translation>叉号表示已经消亡且尚未再次生成的子弹。</translation>
    </message>
    <message>
        <source>The file holds your answers to: %1.</source>
        <translation>文件中有你对这些练习的解答：%1。</translation>
    </message>
    <message>
        <source>You have not answered: %1.</source>
        <translation>你还没有解答：%1。</translation>
    </message>
    <message>
        <source>The code has changed. Press Run to mark it again.</source>
        <translation>代码已更改。请按“运行”重新评分。</translation>
    </message>
    <message>
        <source>This wrong test needs a segment or a capsule as A.</source>
        <translation>这种错误的检测需要 A 是线段或胶囊。</translation>
    </message>
    <message>
        <source>This wrong test needs a box as A or B.</source>
        <translation>这种错误的检测需要 A 或 B 是矩形。</translation>
    </message>
    <message>
        <source>The formula is left out, because it would give away homework.</source>
        <translation>公式会泄露作业的答案，因此已略去。</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>en</source>
        <comment>The code of this language, for a web page</comment>
        <translation>zh-CN</translation>
    </message>
</context>
<context>
    <name>LookEditors</name>
    <message>
        <source>No tags</source>
        <translation>没有标签</translation>
    </message>
    <message>
        <source>Tags: %1</source>
        <translation>标签：%1</translation>
    </message>
    <message>
        <source>Width of the look</source>
        <translation>外观的宽度</translation>
    </message>
    <message>
        <source>Height of the look</source>
        <translation>外观的高度</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Play small arcade games and design their bullet patterns.</source>
        <translation>玩街机小游戏，并为它们设计弹幕。</translation>
    </message>
    <message>
        <source>Name one file at most.</source>
        <translation>最多只能指定一个文件。</translation>
    </message>
    <message>
        <source>There is no display to open a window on. graze-cli works without one.</source>
        <translation>没有可用于打开窗口的显示环境。graze-cli 无需显示环境即可运行。</translation>
    </message>
    <message>
        <source>Memory ran out, and something was left undone.</source>
        <translation>内存不足，有操作未能完成。</translation>
    </message>
    <message>
        <source>Save your work, and then start Graze again.</source>
        <translation>请保存你的工作，然后重新启动 Graze。</translation>
    </message>
    <message>
        <source>Open just the game in FILE, with no editor.</source>
        <translation>只打开 FILE 中的游戏，不带编辑器。</translation>
    </message>
    <message>
        <source>Name the profile or replay to play.</source>
        <translation>请指定要游玩的配置或回放。</translation>
    </message>
    <message>
        <source>A profile, replay, lab scene, course or BulletML file to open.</source>
        <translation>要打开的配置、回放、实验室场景、课程或 BulletML 文件。</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>Well apart</source>
        <translation>相距较远</translation>
    </message>
    <message>
        <source>Near miss</source>
        <translation>险些命中</translation>
    </message>
    <message>
        <source>Touching</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>交错</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Swept</source>
        <translation>扫掠</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Likely mistake</source>
        <translation>可能的错因</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>报错</translation>
    </message>
    <message>
        <source>%1 (of %2)</source>
        <translation>%1（共 %2 个）</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>报告页</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>无法创建文件夹</translation>
    </message>
    <message>
        <source>Mark: %1 of 100</source>
        <translation>分数：%1（满分 100）</translation>
    </message>
    <message>
        <source>What it printed</source>
        <translation>程序的输出</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>笔误</translation>
    </message>
    <message>
        <source>A case that it gets wrong</source>
        <translation>它答错的一个用例</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>未评分</translation>
    </message>
    <message>
        <source>No answer was found</source>
        <translation>未找到解答</translation>
    </message>
    <message>
        <source>Your teacher has set this mark.</source>
        <translation>这个分数是老师给的。</translation>
    </message>
    <message>
        <source>Total: %1 of 100</source>
        <translation>总分：%1（满分 100）</translation>
    </message>
    <message>
        <source>%1 was left out, since %2.</source>
        <translation>%1 已被略过，因为%2。</translation>
    </message>
    <message>
        <source>it is a link</source>
        <translation>它是一个链接</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>没有这个文件</translation>
    </message>
    <message>
        <source>it is over the limit of %1 MB</source>
        <translation>它超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>it is empty, or cannot be read</source>
        <translation>它是空的，或无法读取</translation>
    </message>
    <message>
        <source>zips are nested here beyond the limit of %1</source>
        <translation>此处 zip 的嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>it holds over %1 MB of code and zips</source>
        <translation>其中的代码和 zip 超过了 %1 MB</translation>
    </message>
    <message>
        <source>it holds more than the limit of %1 files</source>
        <translation>其中的文件数超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>unpacked, it would be over the limit of %1 MB</source>
        <translation>解压后它会超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>待复核</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>评语</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账号</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Graze&apos;s mark</source>
        <translation>Graze 给的分数</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评语</translation>
    </message>
    <message>
        <source>the spreadsheet cannot be made (%1)</source>
        <translation>无法生成电子表格（%1）</translation>
    </message>
    <message>
        <source>the zip cannot be made (%1)</source>
        <translation>无法生成 zip（%1）</translation>
    </message>
    <message>
        <source>it is damaged, or is not a zip (%1)</source>
        <translation>它已损坏，或不是 zip（%1）</translation>
    </message>
    <message>
        <source>it cannot be unpacked (%1)</source>
        <translation>它无法解压（%1）</translation>
    </message>
    <message>
        <source>Special cases</source>
        <translation>特殊情况</translation>
    </message>
    <message>
        <source>It is right only when the corners go one way round.</source>
        <translation>只有当顶点按某一个方向排列时它才正确。</translation>
    </message>
    <message>
        <source>It answers as if one of the circles had no radius.</source>
        <translation>从回答看，它把其中一个圆当作没有半径。</translation>
    </message>
    <message>
        <source>It answers as if only x mattered.</source>
        <translation>从回答看，它只考虑了 x。</translation>
    </message>
    <message>
        <source>It answers as if only y mattered.</source>
        <translation>从回答看，它只考虑了 y。</translation>
    </message>
    <message>
        <source>It answers as if each radius were squared before they are added. Add them first.</source>
        <translation>从回答看，它先把两个半径分别平方再相加。应当先相加。</translation>
    </message>
    <message>
        <source>It follows the whole way, but answers as if both shapes had square corners.</source>
        <translation>它检查了整条路径，但从回答看，它把两个图形都当作了方角的。</translation>
    </message>
    <message>
        <source>It answers as if the distance were squared and the radius were not.</source>
        <translation>从回答看，距离取了平方而半径没有。</translation>
    </message>
    <message>
        <source>It answers as if the radius were squared and the distance were not.</source>
        <translation>从回答看，半径取了平方而距离没有。</translation>
    </message>
    <message>
        <source>Touching aside, it is wrong only in special cases.</source>
        <translation>除接触以外，它只在特殊情况下答错。</translation>
    </message>
    <message>
        <source>it is not a notebook that can be read</source>
        <translation>它不是可读取的笔记本</translation>
    </message>
    <message>
        <source>its code is over the limit of %1 KB</source>
        <translation>它的代码超过了 %1 KB 的上限</translation>
    </message>
    <message>
        <source>it answers none of these exercises</source>
        <translation>它没有解答其中任何一道练习</translation>
    </message>
    <message>
        <source>it has no function called hit</source>
        <translation>它没有名为 hit 的函数</translation>
    </message>
    <message>
        <source>Shading shows where it returns the wrong answer with B&apos;s centre there. Errors and exact touches are not shaded.</source>
        <translation>B 的中心位于阴影处时，函数返回错误的答案。出错和恰好接触之处不加阴影。</translation>
    </message>
    <message>
        <source>Graze does not read this kind of file</source>
        <translation>Graze 不读取这种文件</translation>
    </message>
    <message>
        <source>It calls every pair that is apart a hit.</source>
        <translation>它把所有分开的图形都判为命中。</translation>
    </message>
    <message>
        <source>It answers as if a box&apos;s x and y were its centre. They are its top left corner.</source>
        <translation>从回答看，它把矩形的 x 和 y 当作了中心。但它们是左上角。</translation>
    </message>
    <message>
        <source>It answers as if y pointed up. It points down, so a box reaches from y to y + h.</source>
        <translation>从回答看，它以为 y 轴向上。但 y 轴向下，所以矩形从 y 延伸到 y + h。</translation>
    </message>
    <message>
        <source>It answers as if the task had no margin.</source>
        <translation>从回答看，它没有考虑题目中的余量。</translation>
    </message>
    <message>
        <source>Touching aside, it answers just like the wrong test “%1”.</source>
        <translation>除接触以外，它的回答与错误检测“%1”完全一样。</translation>
    </message>
    <message>
        <source>It fails only the cases where the shapes just touch, which counts as a hit.</source>
        <translation>它只答错了图形恰好接触的用例，而接触算命中。</translation>
    </message>
    <message>
        <source>It fails only the cases where the shapes just touch, which counts as a miss.</source>
        <translation>它只答错了图形恰好接触的用例，而接触算未命中。</translation>
    </message>
    <message>
        <source>it is not a file that Save to Hand In wrote, or it is damaged</source>
        <translation>它不是由“保存以提交”写出的文件，或者已损坏</translation>
    </message>
    <message>
        <source>It finds no hit for any shapes that overlap.</source>
        <translation>图形重叠时，它一次也没有判为命中。</translation>
    </message>
    <message>
        <source>Graze found no answer in Python, JavaScript or Java in it</source>
        <translation>Graze 没有在其中找到用 Python、JavaScript 或 Java 写的解答</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>是否计分</translation>
    </message>
    <message>
        <source>Your teacher set this mark before your newest code came, and has not marked that code yet.</source>
        <translation>这个分数是老师在收到你最新的代码之前给的，老师还没有给最新的代码评分。</translation>
    </message>
    <message>
        <source>Your teacher wrote this before your newest code came:</source>
        <translation>以下是老师在收到你最新的代码之前写的：</translation>
    </message>
    <message>
        <source>What Graze finds in your newest code</source>
        <translation>Graze 在你最新的代码中发现的情况</translation>
    </message>
    <message>
        <source>It answers as if a box were a circle. No single radius fits both the sides and the corners of a box.</source>
        <translation>从回答看，它把矩形当成了圆。没有哪个半径能同时贴合矩形的边和角。</translation>
    </message>
    <message>
        <source>It answers as if the distance were the distance across plus the distance down. A straight line is shorter than that.</source>
        <translation>从回答看，它把横向距离与纵向距离之和当成了距离。直线距离比这个和要短。</translation>
    </message>
    <message>
        <source>It has hits and misses the wrong way round.</source>
        <translation>它把命中和未命中弄反了。</translation>
    </message>
    <message>
        <source>It answers as if only a corner of b inside a made a hit. Shapes can overlap without that.</source>
        <translation>从回答看，只有 b 的角在 a 里面，它才算命中。没有这样的角，图形也可能重叠。</translation>
    </message>
    <message>
        <source>It answers as if only a corner of a inside b made a hit. Shapes can overlap without that.</source>
        <translation>从回答看，只有 a 的角在 b 里面，它才算命中。没有这样的角，图形也可能重叠。</translation>
    </message>
    <message>
        <source>It returns nothing for a miss. End it by returning %1.</source>
        <translation>未命中时它没有返回值。请在最后返回 %1。</translation>
    </message>
    <message>
        <source>It prints its answer or gives it in words. It must return %1 or %2, without quotes.</source>
        <translation>它把答案打印出来或用文字给出。它必须返回 %1 或 %2，不加引号。</translation>
    </message>
    <message>
        <source>Fixing one typo makes it right in all but a detail.</source>
        <translation>改正一处笔误后，它就只差一个细节了。</translation>
    </message>
    <message>
        <source>A few small changes make its method right.</source>
        <translation>做几处小改动，它的方法就对了。</translation>
    </message>
    <message>
        <source>It finishes for small shapes.</source>
        <translation>对于小图形它能运行完。</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Run Someone Else&apos;s Code</source>
        <translation>运行别人的代码</translation>
    </message>
    <message>
        <source>Run it only if you trust whoever wrote it.</source>
        <translation>只有在你信任作者时才运行它。</translation>
    </message>
    <message>
        <source>Run Anyway</source>
        <translation>仍然运行</translation>
    </message>
    <message>
        <source>Mark Homework</source>
        <translation>批改作业</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>The exercises</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>The class&apos;s work</source>
        <translation>全班的作业</translation>
    </message>
    <message>
        <source>Choose a &amp;Zip or Files…</source>
        <translation>选择 zip 或文件(&amp;Z)…</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>选择文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>The marks</source>
        <translation>评分结果</translation>
    </message>
    <message>
        <source>&amp;Elsewhere…</source>
        <translation>其他位置(&amp;E)…</translation>
    </message>
    <message>
        <source>Choose the Folder for the Marks</source>
        <translation>选择存放评分结果的文件夹</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>评分(&amp;M)</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>%1 marks</source>
        <translation>%1 评分</translation>
    </message>
    <message>
        <source>The zip from Moodle or Canvas, or a folder</source>
        <translation>来自 Moodle 或 Canvas 的 zip，或一个文件夹</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>&amp;Add to those in %1</source>
        <translation>添加到 %1 中的结果(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Start anew, in a folder beside the work</source>
        <translation>重新开始，存到作业旁的文件夹(&amp;S)</translation>
    </message>
    <message>
        <source>Add to tho&amp;se in %1</source>
        <translation>添加到 %1 中的结果(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Start anew in %1</source>
        <translation>在 %1 中重新开始(&amp;S)</translation>
    </message>
    <message>
        <source>Opening the marks…</source>
        <translation>正在打开评分结果…</translation>
    </message>
    <message>
        <source>The marks were not opened.</source>
        <translation>未能打开评分结果。</translation>
    </message>
    <message>
        <source>Nothing was marked.</source>
        <translation>没有进行任何评分。</translation>
    </message>
    <message>
        <source>There is no exercise here. Open the course that you handed out.</source>
        <translation>这里没有练习。请打开你分发的课程。</translation>
    </message>
    <message>
        <source>Choose the Class&apos;s Zip or Files</source>
        <translation>选择全班的 zip 或文件</translation>
    </message>
    <message>
        <source>Choose the Folder with the Class&apos;s Files</source>
        <translation>选择存有全班文件的文件夹</translation>
    </message>
    <message>
        <source>Homework (*.zip *.json *.py *.js *.mjs *.java *.ipynb *.html *.docx *.txt);;All files (*)</source>
        <translation>作业 (*.zip *.json *.py *.js *.mjs *.java *.ipynb *.html *.docx *.txt);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>Stage %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Drag anywhere to move</source>
        <translation>在任意位置拖动即可移动</translation>
    </message>
    <message>
        <source>Quit to the Title</source>
        <translation>返回标题画面</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>手柄</translation>
    </message>
    <message>
        <source>Tap to go on</source>
        <translation>点按以继续</translation>
    </message>
    <message>
        <source>Click here to use the keys</source>
        <translation>点击此处以使用键盘</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Choose a Ship</source>
        <translation>选择机体</translation>
    </message>
    <message>
        <source>Watch From</source>
        <translation>从哪一关开始观看</translation>
    </message>
    <message>
        <source>This run will end, and set no score.</source>
        <translation>本局将结束，且不记录得分。</translation>
    </message>
    <message>
        <source>Continue?</source>
        <translation>是否续关？</translation>
    </message>
    <message>
        <source>The score starts again from zero.</source>
        <translation>得分将从零重新开始。</translation>
    </message>
    <message>
        <source>Continues left</source>
        <translation>剩余续关次数</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>续关</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>制作人员</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Choose a Difficulty</source>
        <translation>选择难度</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>尚未到达</translation>
    </message>
    <message>
        <source>The Whole Stage</source>
        <translation>整个关卡</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>机体</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>All</source>
        <translation>通关</translation>
    </message>
    <message>
        <source>The Last Run</source>
        <translation>上一局</translation>
    </message>
    <message>
        <source>That replay is missing or damaged.</source>
        <translation>该回放已丢失或损坏。</translation>
    </message>
    <message>
        <source>Your last run and your best runs are kept here.</source>
        <translation>这里保存你的上一局和成绩最好的几局。</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Reduce Flashing</source>
        <translation>减少闪烁</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>The left stick moves too.</source>
        <translation>也可以用左摇杆移动。</translation>
    </message>
    <message>
        <source>The arrows move too.</source>
        <translation>也可以用方向键移动。</translation>
    </message>
    <message>
        <source>Press a button…</source>
        <translation>请按一个按钮…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>请按一个键…</translation>
    </message>
    <message>
        <source>Restore the Defaults</source>
        <translation>恢复默认设置</translation>
    </message>
    <message>
        <source>Stop Watching</source>
        <translation>停止观看</translation>
    </message>
    <message>
        <source>Stop Practising</source>
        <translation>停止练习</translation>
    </message>
    <message>
        <source>This stage</source>
        <translation>本关得分</translation>
    </message>
    <message>
        <source>Stage %1 Clear</source>
        <translation>第 %1 关完成</translation>
    </message>
    <message>
        <source>Stage Clear</source>
        <translation>关卡完成</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Practice Complete</source>
        <translation>练习完成</translation>
    </message>
    <message>
        <source>Enter Your Initials</source>
        <translation>输入你的名字缩写</translation>
    </message>
    <message>
        <source>New High Score</source>
        <translation>新的高分</translation>
    </message>
    <message>
        <source>No. %1, with %2</source>
        <translation>第 %1 名，成绩 %2</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Congratulations</source>
        <translation>恭喜通关</translation>
    </message>
    <message>
        <source>You have cleared the game.</source>
        <translation>你已完成全部关卡。</translation>
    </message>
    <message>
        <source>Thank you for playing.</source>
        <translation>感谢游玩。</translation>
    </message>
</context>
<context>
    <name>Name</name>
    <message>
        <source>bolt</source>
        <translation>光弹</translation>
    </message>
    <message>
        <source>bomb pod</source>
        <translation>炸弹舱</translation>
    </message>
    <message>
        <source>cruiser</source>
        <translation>巡洋舰</translation>
    </message>
    <message>
        <source>diver</source>
        <translation>俯冲机</translation>
    </message>
    <message>
        <source>flagship</source>
        <translation>旗舰</translation>
    </message>
    <message>
        <source>gunship</source>
        <translation>炮艇</translation>
    </message>
    <message>
        <source>hunter</source>
        <translation>猎手</translation>
    </message>
    <message>
        <source>looper</source>
        <translation>回环机</translation>
    </message>
    <message>
        <source>medal</source>
        <translation>勋章</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>needle</source>
        <translation>针弹</translation>
    </message>
    <message>
        <source>orb</source>
        <translation>光球</translation>
    </message>
    <message>
        <source>pellet</source>
        <translation>小弹丸</translation>
    </message>
    <message>
        <source>petal</source>
        <translation>花瓣</translation>
    </message>
    <message>
        <source>power chip</source>
        <translation>火力晶片</translation>
    </message>
    <message>
        <source>prism</source>
        <translation>棱镜</translation>
    </message>
    <message>
        <source>raider</source>
        <translation>突袭机</translation>
    </message>
    <message>
        <source>scout</source>
        <translation>侦察机</translation>
    </message>
    <message>
        <source>serpent</source>
        <translation>蛇</translation>
    </message>
    <message>
        <source>shock</source>
        <translation>冲击</translation>
    </message>
    <message>
        <source>spare ship</source>
        <translation>残机</translation>
    </message>
    <message>
        <source>starlet</source>
        <translation>小星星</translation>
    </message>
    <message>
        <source>swooper</source>
        <translation>掠袭机</translation>
    </message>
    <message>
        <source>weaver</source>
        <translation>穿梭机</translation>
    </message>
    <message>
        <source>bomb drop</source>
        <translation>炸弹掉落</translation>
    </message>
    <message>
        <source>broadside</source>
        <translation>侧舷齐射</translation>
    </message>
    <message>
        <source>cannon</source>
        <translation>加农炮</translation>
    </message>
    <message>
        <source>chip drop</source>
        <translation>晶片掉落</translation>
    </message>
    <message>
        <source>chip shower</source>
        <translation>晶片雨</translation>
    </message>
    <message>
        <source>cruiser rings</source>
        <translation>巡洋舰弹环</translation>
    </message>
    <message>
        <source>divers</source>
        <translation>俯冲机群</translation>
    </message>
    <message>
        <source>falling stars</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>gunship fan</source>
        <translation>炮艇扇形弹</translation>
    </message>
    <message>
        <source>gunship pair</source>
        <translation>炮艇双机</translation>
    </message>
    <message>
        <source>hunters</source>
        <translation>猎手群</translation>
    </message>
    <message>
        <source>last bloom</source>
        <translation>最后的绽放</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>回环</translation>
    </message>
    <message>
        <source>medal drop</source>
        <translation>勋章掉落</translation>
    </message>
    <message>
        <source>medal shower</source>
        <translation>勋章雨</translation>
    </message>
    <message>
        <source>minefield</source>
        <translation>雷区</translation>
    </message>
    <message>
        <source>prism stacks</source>
        <translation>棱镜叠弹</translation>
    </message>
    <message>
        <source>raid</source>
        <translation>突袭</translation>
    </message>
    <message>
        <source>serpents</source>
        <translation>蛇群</translation>
    </message>
    <message>
        <source>shock wave</source>
        <translation>冲击波</translation>
    </message>
    <message>
        <source>shrapnel</source>
        <translation>弹片</translation>
    </message>
    <message>
        <source>single shot</source>
        <translation>单发</translation>
    </message>
    <message>
        <source>slalom</source>
        <translation>蛇行</translation>
    </message>
    <message>
        <source>spare drop</source>
        <translation>残机掉落</translation>
    </message>
    <message>
        <source>sparse rings</source>
        <translation>稀疏弹环</translation>
    </message>
    <message>
        <source>swoop</source>
        <translation>掠袭</translation>
    </message>
    <message>
        <source>wedge</source>
        <translation>楔形</translation>
    </message>
    <message>
        <source>whirlpool</source>
        <translation>漩涡</translation>
    </message>
    <message>
        <source>wide wedge</source>
        <translation>宽楔形</translation>
    </message>
    <message>
        <source>wing guns</source>
        <translation>翼炮</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>八字</translation>
    </message>
    <message>
        <source>hook</source>
        <translation>钩形</translation>
    </message>
    <message>
        <source>star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>alarm</source>
        <translation>警报</translation>
    </message>
    <message>
        <source>beam</source>
        <translation>光束</translation>
    </message>
    <message>
        <source>blast</source>
        <translation>爆破</translation>
    </message>
    <message>
        <source>bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>chime</source>
        <translation>铃声</translation>
    </message>
    <message>
        <source>chip</source>
        <translation>晶片</translation>
    </message>
    <message>
        <source>explosion</source>
        <translation>爆炸</translation>
    </message>
    <message>
        <source>graze</source>
        <translation>擦弹</translation>
    </message>
    <message>
        <source>hurt</source>
        <translation>受伤</translation>
    </message>
    <message>
        <source>needles</source>
        <translation>针弹群</translation>
    </message>
    <message>
        <source>new phase</source>
        <translation>新阶段</translation>
    </message>
    <message>
        <source>pop</source>
        <translation>爆裂声</translation>
    </message>
    <message>
        <source>prize</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>theme</source>
        <translation>主题曲</translation>
    </message>
    <message>
        <source>tick</source>
        <translation>嘀嗒</translation>
    </message>
    <message>
        <source>volley</source>
        <translation>齐射</translation>
    </message>
    <message>
        <source>last wave</source>
        <translation>最后一波</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>bullet</source>
        <translation>子弹</translation>
    </message>
    <message>
        <source>pool</source>
        <translation>弹池</translation>
    </message>
    <message>
        <source>comet</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>dart</source>
        <translation>飞镖</translation>
    </message>
    <message>
        <source>seeker</source>
        <translation>追踪弹</translation>
    </message>
    <message>
        <source>comets</source>
        <translation>彗星群</translation>
    </message>
    <message>
        <source>darts</source>
        <translation>飞镖群</translation>
    </message>
    <message>
        <source>seekers</source>
        <translation>追踪弹群</translation>
    </message>
    <message>
        <source>swarm</source>
        <translation>蜂群</translation>
    </message>
    <message>
        <source>enemy</source>
        <translation>敌机</translation>
    </message>
    <message>
        <source>shot</source>
        <translation>自机弹</translation>
    </message>
    <message>
        <source>enemies</source>
        <translation>敌机群</translation>
    </message>
    <message>
        <source>gun</source>
        <translation>机炮</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>金色</translation>
    </message>
    <message>
        <source>rose</source>
        <translation>玫瑰</translation>
    </message>
    <message>
        <source>sky</source>
        <translation>天蓝</translation>
    </message>
    <message>
        <source>pearl</source>
        <translation>珍珠</translation>
    </message>
    <message>
        <source>ring</source>
        <translation>弹环</translation>
    </message>
    <message>
        <source>rib</source>
        <translation>扇骨</translation>
    </message>
    <message>
        <source>fan</source>
        <translation>扇形</translation>
    </message>
    <message>
        <source>bead</source>
        <translation>珠子</translation>
    </message>
    <message>
        <source>spiral</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>stream</source>
        <translation>弹流</translation>
    </message>
    <message>
        <source>drizzle</source>
        <translation>细雨</translation>
    </message>
    <message>
        <source>drop</source>
        <translation>水滴</translation>
    </message>
    <message>
        <source>rain</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>brick</source>
        <translation>砖块</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>弹墙</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>逆时针</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>顺时针</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>叶子</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>落叶</translation>
    </message>
    <message>
        <source>petals</source>
        <translation>花瓣群</translation>
    </message>
    <message>
        <source>tile</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>spray</source>
        <translation>喷射</translation>
    </message>
    <message>
        <source>water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>jets</source>
        <translation>喷流</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>箭</translation>
    </message>
    <message>
        <source>halo</source>
        <translation>光环</translation>
    </message>
    <message>
        <source>crystal</source>
        <translation>水晶</translation>
    </message>
    <message>
        <source>shard</source>
        <translation>碎片</translation>
    </message>
    <message>
        <source>splinter</source>
        <translation>裂片</translation>
    </message>
    <message>
        <source>crack</source>
        <translation>碎裂</translation>
    </message>
    <message>
        <source>flake</source>
        <translation>雪花</translation>
    </message>
    <message>
        <source>shatter</source>
        <translation>粉碎</translation>
    </message>
    <message>
        <source>guppy</source>
        <translation>孔雀鱼</translation>
    </message>
    <message>
        <source>minnow</source>
        <translation>小鱼</translation>
    </message>
    <message>
        <source>guppies</source>
        <translation>孔雀鱼群</translation>
    </message>
    <message>
        <source>minnows</source>
        <translation>小鱼群</translation>
    </message>
    <message>
        <source>green ball</source>
        <translation>绿球</translation>
    </message>
    <message>
        <source>white ball</source>
        <translation>白球</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>cherry</source>
        <translation>樱桃红</translation>
    </message>
    <message>
        <source>mint</source>
        <translation>薄荷绿</translation>
    </message>
    <message>
        <source>spark</source>
        <translation>火花</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>灯</translation>
    </message>
    <message>
        <source>sparks</source>
        <translation>火花群</translation>
    </message>
    <message>
        <source>ink</source>
        <translation>墨迹</translation>
    </message>
    <message>
        <source>drip</source>
        <translation>滴水</translation>
    </message>
    <message>
        <source>pen</source>
        <translation>笔</translation>
    </message>
    <message>
        <source>blue rocket</source>
        <translation>蓝色火箭</translation>
    </message>
    <message>
        <source>blue spark</source>
        <translation>蓝色火花</translation>
    </message>
    <message>
        <source>green rocket</source>
        <translation>绿色火箭</translation>
    </message>
    <message>
        <source>green spark</source>
        <translation>绿色火花</translation>
    </message>
    <message>
        <source>pink rocket</source>
        <translation>粉色火箭</translation>
    </message>
    <message>
        <source>pink spark</source>
        <translation>粉色火花</translation>
    </message>
    <message>
        <source>blue burst</source>
        <translation>蓝色绽放</translation>
    </message>
    <message>
        <source>blue launcher</source>
        <translation>蓝色发射台</translation>
    </message>
    <message>
        <source>green burst</source>
        <translation>绿色绽放</translation>
    </message>
    <message>
        <source>green launcher</source>
        <translation>绿色发射台</translation>
    </message>
    <message>
        <source>pink burst</source>
        <translation>粉色绽放</translation>
    </message>
    <message>
        <source>pink launcher</source>
        <translation>粉色发射台</translation>
    </message>
    <message>
        <source>boulder</source>
        <translation>巨石</translation>
    </message>
    <message>
        <source>pebble</source>
        <translation>石子</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>boulders</source>
        <translation>巨石群</translation>
    </message>
    <message>
        <source>pebbles</source>
        <translation>石子群</translation>
    </message>
    <message>
        <source>rocks</source>
        <translation>岩石群</translation>
    </message>
    <message>
        <source>green bead</source>
        <translation>绿珠</translation>
    </message>
    <message>
        <source>green float</source>
        <translation>绿色浮标</translation>
    </message>
    <message>
        <source>pink bead</source>
        <translation>粉珠</translation>
    </message>
    <message>
        <source>pink float</source>
        <translation>粉色浮标</translation>
    </message>
    <message>
        <source>eastward</source>
        <translation>向东</translation>
    </message>
    <message>
        <source>green hoops</source>
        <translation>绿色圆圈</translation>
    </message>
    <message>
        <source>pink hoops</source>
        <translation>粉色圆圈</translation>
    </message>
    <message>
        <source>westward</source>
        <translation>向西</translation>
    </message>
    <message>
        <source>blade</source>
        <translation>刀刃</translation>
    </message>
    <message>
        <source>glint</source>
        <translation>闪光</translation>
    </message>
    <message>
        <source>iris</source>
        <translation>虹膜</translation>
    </message>
    <message>
        <source>pupil</source>
        <translation>瞳孔</translation>
    </message>
    <message>
        <source>level laser</source>
        <translation>水平激光</translation>
    </message>
    <message>
        <source>upright laser</source>
        <translation>竖直激光</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>纵列</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>横排群</translation>
    </message>
    <message>
        <source>bank</source>
        <translation>云团</translation>
    </message>
    <message>
        <source>driftwood</source>
        <translation>浮木</translation>
    </message>
    <message>
        <source>banks</source>
        <translation>云团群</translation>
    </message>
    <message>
        <source>dust</source>
        <translation>尘埃</translation>
    </message>
    <message>
        <source>nebula</source>
        <translation>星云</translation>
    </message>
    <message>
        <source>arms</source>
        <translation>旋臂</translation>
    </message>
    <message>
        <source>stars</source>
        <translation>星群</translation>
    </message>
    <message>
        <source>back</source>
        <translation>后排</translation>
    </message>
    <message>
        <source>front</source>
        <translation>前排</translation>
    </message>
    <message>
        <source>mote</source>
        <translation>微粒</translation>
    </message>
    <message>
        <source>rung</source>
        <translation>梯级</translation>
    </message>
    <message>
        <source>motes</source>
        <translation>微粒群</translation>
    </message>
    <message>
        <source>rungs</source>
        <translation>梯级群</translation>
    </message>
    <message>
        <source>red boomerang</source>
        <translation>红色回旋镖</translation>
    </message>
    <message>
        <source>teal boomerang</source>
        <translation>青色回旋镖</translation>
    </message>
    <message>
        <source>left hand</source>
        <translation>左手</translation>
    </message>
    <message>
        <source>right hand</source>
        <translation>右手</translation>
    </message>
    <message>
        <source>inner wing</source>
        <translation>内翼</translation>
    </message>
    <message>
        <source>outer wing</source>
        <translation>外翼</translation>
    </message>
    <message>
        <source>inner wings</source>
        <translation>内翼组</translation>
    </message>
    <message>
        <source>outer wings</source>
        <translation>外翼组</translation>
    </message>
    <message>
        <source>jewel</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>left petal</source>
        <translation>左花瓣</translation>
    </message>
    <message>
        <source>ray</source>
        <translation>射线</translation>
    </message>
    <message>
        <source>right petal</source>
        <translation>右花瓣</translation>
    </message>
    <message>
        <source>jewels</source>
        <translation>宝石群</translation>
    </message>
    <message>
        <source>left petals</source>
        <translation>左花瓣群</translation>
    </message>
    <message>
        <source>rays</source>
        <translation>射线群</translation>
    </message>
    <message>
        <source>right petals</source>
        <translation>右花瓣群</translation>
    </message>
    <message>
        <source>feeler</source>
        <translation>触须</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>钟形</translation>
    </message>
    <message>
        <source>glider</source>
        <translation>滑翔机</translation>
    </message>
    <message>
        <source>drops</source>
        <translation>水滴群</translation>
    </message>
    <message>
        <source>wave</source>
        <translation>波浪</translation>
    </message>
    <message>
        <source>dive</source>
        <translation>俯冲</translation>
    </message>
    <message>
        <source>mill</source>
        <translation>风磨</translation>
    </message>
    <message>
        <source>row</source>
        <translation>横排</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>pod</source>
        <translation>弹荚</translation>
    </message>
    <message>
        <source>thorn</source>
        <translation>尖刺</translation>
    </message>
    <message>
        <source>coins</source>
        <translation>金币群</translation>
    </message>
    <message>
        <source>pods</source>
        <translation>弹荚群</translation>
    </message>
    <message>
        <source>thorns</source>
        <translation>尖刺群</translation>
    </message>
    <message>
        <source>runner</source>
        <translation>疾行者</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>finale</source>
        <translation>终章</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>rival</source>
        <translation>劲敌</translation>
    </message>
    <message>
        <source>lances</source>
        <translation>长枪</translation>
    </message>
    <message>
        <source>pinwheel</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>ripples</source>
        <translation>涟漪</translation>
    </message>
    <message>
        <source>familiar</source>
        <translation>使魔</translation>
    </message>
    <message>
        <source>witch</source>
        <translation>魔女</translation>
    </message>
    <message>
        <source>coven</source>
        <translation>群魔</translation>
    </message>
    <message>
        <source>warden</source>
        <translation>守卫</translation>
    </message>
    <message>
        <source>core</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>wing</source>
        <translation>机翼</translation>
    </message>
    <message>
        <source>fans</source>
        <translation>扇形弹</translation>
    </message>
    <message>
        <source>wings</source>
        <translation>双翼</translation>
    </message>
    <message>
        <source>head</source>
        <translation>蛇头</translation>
    </message>
    <message>
        <source>segment</source>
        <translation>蛇节</translation>
    </message>
    <message>
        <source>segments</source>
        <translation>蛇身</translation>
    </message>
    <message>
        <source>venom</source>
        <translation>毒液</translation>
    </message>
    <message>
        <source>coils</source>
        <translation>盘绕</translation>
    </message>
    <message>
        <source>hub</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>hubs</source>
        <translation>轴心组</translation>
    </message>
    <message>
        <source>outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>barrel</source>
        <translation>炮管</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>炮弹</translation>
    </message>
    <message>
        <source>tank</source>
        <translation>坦克</translation>
    </message>
    <message>
        <source>shells</source>
        <translation>炮击</translation>
    </message>
    <message>
        <source>tanks</source>
        <translation>坦克队</translation>
    </message>
    <message>
        <source>turret</source>
        <translation>炮台</translation>
    </message>
    <message>
        <source>road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>scroll</source>
        <translation>卷动</translation>
    </message>
    <message>
        <source>beacon</source>
        <translation>信标</translation>
    </message>
    <message>
        <source>keeper</source>
        <translation>守关者</translation>
    </message>
    <message>
        <source>beacons</source>
        <translation>信标列</translation>
    </message>
    <message>
        <source>halt</source>
        <translation>停下</translation>
    </message>
    <message>
        <source>onward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>drone</source>
        <translation>无人机</translation>
    </message>
    <message>
        <source>option</source>
        <translation>子机</translation>
    </message>
    <message>
        <source>drones</source>
        <translation>无人机群</translation>
    </message>
    <message>
        <source>options</source>
        <translation>子机组</translation>
    </message>
    <message>
        <source>lance</source>
        <translation>光矛</translation>
    </message>
    <message>
        <source>missile</source>
        <translation>导弹</translation>
    </message>
    <message>
        <source>column</source>
        <translation>纵队</translation>
    </message>
    <message>
        <source>missiles</source>
        <translation>导弹群</translation>
    </message>
    <message>
        <source>miser</source>
        <translation>守财奴</translation>
    </message>
    <message>
        <source>ember</source>
        <translation>火星</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>冰</translation>
    </message>
    <message>
        <source>embers</source>
        <translation>火星群</translation>
    </message>
    <message>
        <source>burst</source>
        <translation>爆裂</translation>
    </message>
    <message>
        <source>mines</source>
        <translation>水雷阵</translation>
    </message>
    <message>
        <source>brute</source>
        <translation>蛮兽</translation>
    </message>
    <message>
        <source>glints</source>
        <translation>闪光群</translation>
    </message>
    <message>
        <source>revenge</source>
        <translation>复仇</translation>
    </message>
    <message>
        <source>balls</source>
        <translation>弹珠</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>快艇</translation>
    </message>
    <message>
        <source>eddy</source>
        <translation>涡流</translation>
    </message>
    <message>
        <source>escort</source>
        <translation>护卫机</translation>
    </message>
    <message>
        <source>fort island</source>
        <translation>要塞岛</translation>
    </message>
    <message>
        <source>frigate</source>
        <translation>护卫舰</translation>
    </message>
    <message>
        <source>island</source>
        <translation>岛屿</translation>
    </message>
    <message>
        <source>island fort</source>
        <translation>岛上要塞</translation>
    </message>
    <message>
        <source>left wing</source>
        <translation>左翼</translation>
    </message>
    <message>
        <source>manta</source>
        <translation>蝠鲼</translation>
    </message>
    <message>
        <source>manta hulk</source>
        <translation>蝠鲼残骸</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>卫星</translation>
    </message>
    <message>
        <source>reef</source>
        <translation>礁石</translation>
    </message>
    <message>
        <source>right wing</source>
        <translation>右翼</translation>
    </message>
    <message>
        <source>slick</source>
        <translation>油迹</translation>
    </message>
    <message>
        <source>boats</source>
        <translation>快艇队</translation>
    </message>
    <message>
        <source>breakers</source>
        <translation>碎浪</translation>
    </message>
    <message>
        <source>cruiser lances</source>
        <translation>巡洋舰连射</translation>
    </message>
    <message>
        <source>deck guns</source>
        <translation>甲板炮</translation>
    </message>
    <message>
        <source>escort spray</source>
        <translation>护卫机散射</translation>
    </message>
    <message>
        <source>escorts</source>
        <translation>护卫机群</translation>
    </message>
    <message>
        <source>moons</source>
        <translation>卫星群</translation>
    </message>
    <message>
        <source>spouts</source>
        <translation>水柱</translation>
    </message>
    <message>
        <source>stinger</source>
        <translation>尾刺</translation>
    </message>
    <message>
        <source>tide</source>
        <translation>潮汐</translation>
    </message>
    <message>
        <source>undertow</source>
        <translation>暗流</translation>
    </message>
    <message>
        <source>wing fans</source>
        <translation>机翼扇形弹</translation>
    </message>
    <message>
        <source>manta left wing</source>
        <translation>蝠鲼左翼</translation>
    </message>
    <message>
        <source>manta right wing</source>
        <translation>蝠鲼右翼</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>海面</translation>
    </message>
    <message>
        <source>sea theme</source>
        <translation>大海曲</translation>
    </message>
    <message>
        <source>briefing</source>
        <translation>任务简报</translation>
    </message>
    <message>
        <source>challenge</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>debriefing</source>
        <translation>战后通话</translation>
    </message>
    <message>
        <source>aft gun</source>
        <translation>后炮</translation>
    </message>
    <message>
        <source>bridge</source>
        <translation>桥</translation>
    </message>
    <message>
        <source>crucible</source>
        <translation>熔炉</translation>
    </message>
    <message>
        <source>crucible hulk</source>
        <translation>熔炉残骸</translation>
    </message>
    <message>
        <source>fore gun</source>
        <translation>前炮</translation>
    </message>
    <message>
        <source>mortar</source>
        <translation>迫击炮</translation>
    </message>
    <message>
        <source>mortar pit</source>
        <translation>迫击炮阵地</translation>
    </message>
    <message>
        <source>mortar shell</source>
        <translation>迫击炮弹</translation>
    </message>
    <message>
        <source>searchlight</source>
        <translation>探照灯</translation>
    </message>
    <message>
        <source>spoke</source>
        <translation>辐条</translation>
    </message>
    <message>
        <source>wagon</source>
        <translation>车厢</translation>
    </message>
    <message>
        <source>wagon gun</source>
        <translation>车厢炮</translation>
    </message>
    <message>
        <source>worm</source>
        <translation>沙虫</translation>
    </message>
    <message>
        <source>aft guns</source>
        <translation>后炮组</translation>
    </message>
    <message>
        <source>aft volley</source>
        <translation>后炮齐射</translation>
    </message>
    <message>
        <source>crossing</source>
        <translation>过桥车队</translation>
    </message>
    <message>
        <source>eruption</source>
        <translation>喷发</translation>
    </message>
    <message>
        <source>fore guns</source>
        <translation>前炮组</translation>
    </message>
    <message>
        <source>fore volley</source>
        <translation>前炮齐射</translation>
    </message>
    <message>
        <source>furnace darts</source>
        <translation>熔炉飞镖</translation>
    </message>
    <message>
        <source>furnace rings</source>
        <translation>熔炉弹环</translation>
    </message>
    <message>
        <source>lava bombs</source>
        <translation>火山弹</translation>
    </message>
    <message>
        <source>mortar tube</source>
        <translation>迫击炮管</translation>
    </message>
    <message>
        <source>searchlights</source>
        <translation>探照灯组</translation>
    </message>
    <message>
        <source>shell burst</source>
        <translation>炮弹炸裂</translation>
    </message>
    <message>
        <source>side guns</source>
        <translation>侧炮</translation>
    </message>
    <message>
        <source>spokes</source>
        <translation>辐条群</translation>
    </message>
    <message>
        <source>train</source>
        <translation>列车</translation>
    </message>
    <message>
        <source>wheels</source>
        <translation>火轮</translation>
    </message>
    <message>
        <source>worm spit</source>
        <translation>沙虫喷吐</translation>
    </message>
    <message>
        <source>canyon</source>
        <translation>峡谷</translation>
    </message>
    <message>
        <source>worm head</source>
        <translation>沙虫头</translation>
    </message>
    <message>
        <source>worm segment</source>
        <translation>沙虫体节</translation>
    </message>
    <message>
        <source>canyon theme</source>
        <translation>峡谷曲</translation>
    </message>
    <message>
        <source>beam drone</source>
        <translation>光束无人机</translation>
    </message>
    <message>
        <source>corona ray</source>
        <translation>日冕光线</translation>
    </message>
    <message>
        <source>drone beam</source>
        <translation>无人机光束</translation>
    </message>
    <message>
        <source>eclipse</source>
        <translation>日蚀</translation>
    </message>
    <message>
        <source>eclipse hulk</source>
        <translation>日蚀残骸</translation>
    </message>
    <message>
        <source>flag turret</source>
        <translation>旗舰炮台</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>镜子</translation>
    </message>
    <message>
        <source>shade</source>
        <translation>暗影</translation>
    </message>
    <message>
        <source>socket</source>
        <translation>炮座</translation>
    </message>
    <message>
        <source>spinner</source>
        <translation>旋转炮</translation>
    </message>
    <message>
        <source>spinner pit</source>
        <translation>旋转炮阵地</translation>
    </message>
    <message>
        <source>star hub</source>
        <translation>星心</translation>
    </message>
    <message>
        <source>batteries</source>
        <translation>炮组</translation>
    </message>
    <message>
        <source>beam drones</source>
        <translation>光束无人机队</translation>
    </message>
    <message>
        <source>corona</source>
        <translation>日冕</translation>
    </message>
    <message>
        <source>flag turrets</source>
        <translation>旗舰炮台组</translation>
    </message>
    <message>
        <source>last light</source>
        <translation>最后的光</translation>
    </message>
    <message>
        <source>mirrors</source>
        <translation>镜阵</translation>
    </message>
    <message>
        <source>reflections</source>
        <translation>反光</translation>
    </message>
    <message>
        <source>spinner head</source>
        <translation>旋转炮头</translation>
    </message>
    <message>
        <source>star outline</source>
        <translation>星形轮廓</translation>
    </message>
    <message>
        <source>stardust</source>
        <translation>星尘</translation>
    </message>
    <message>
        <source>sunrise</source>
        <translation>日出</translation>
    </message>
    <message>
        <source>totality</source>
        <translation>全食</translation>
    </message>
    <message>
        <source>turret stream</source>
        <translation>炮台连射</translation>
    </message>
    <message>
        <source>deck</source>
        <translation>甲板</translation>
    </message>
    <message>
        <source>girders</source>
        <translation>桁架</translation>
    </message>
    <message>
        <source>last theme</source>
        <translation>决战曲</translation>
    </message>
    <message>
        <source>orbit theme</source>
        <translation>轨道曲</translation>
    </message>
    <message>
        <source>dawn</source>
        <translation>黎明</translation>
    </message>
    <message>
        <source>logo</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>night</source>
        <translation>长夜</translation>
    </message>
    <message>
        <source>choice</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>dawn theme</source>
        <translation>黎明曲</translation>
    </message>
    <message>
        <source>title theme</source>
        <translation>标题曲</translation>
    </message>
    <message>
        <source>bit</source>
        <translation>浮游炮</translation>
    </message>
    <message>
        <source>carrier</source>
        <translation>运输机</translation>
    </message>
    <message>
        <source>chain loss</source>
        <translation>连击减少</translation>
    </message>
    <message>
        <source>fort</source>
        <translation>要塞</translation>
    </message>
    <message>
        <source>fort gun</source>
        <translation>要塞炮</translation>
    </message>
    <message>
        <source>globe</source>
        <translation>大玉</translation>
    </message>
    <message>
        <source>great blast</source>
        <translation>大爆破</translation>
    </message>
    <message>
        <source>great lance</source>
        <translation>巨型光矛</translation>
    </message>
    <message>
        <source>kestrel reach</source>
        <translation>红隼的近身圈</translation>
    </message>
    <message>
        <source>lancer reach</source>
        <translation>枪骑的近身圈</translation>
    </message>
    <message>
        <source>light gun</source>
        <translation>轻炮</translation>
    </message>
    <message>
        <source>loot blast</source>
        <translation>掉宝爆破</translation>
    </message>
    <message>
        <source>lost medal</source>
        <translation>漏掉的勋章</translation>
    </message>
    <message>
        <source>prize medal</source>
        <translation>奖励勋章</translation>
    </message>
    <message>
        <source>wreck</source>
        <translation>残骸</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>浮游炮群</translation>
    </message>
    <message>
        <source>blasts</source>
        <translation>连环爆破</translation>
    </message>
    <message>
        <source>chips</source>
        <translation>晶片群</translation>
    </message>
    <message>
        <source>extend</source>
        <translation>奖命</translation>
    </message>
    <message>
        <source>fort fan</source>
        <translation>要塞扇形弹</translation>
    </message>
    <message>
        <source>great lances</source>
        <translation>巨型光矛群</translation>
    </message>
    <message>
        <source>gunship ring</source>
        <translation>炮艇弹环</translation>
    </message>
    <message>
        <source>last blast</source>
        <translation>最后的爆破</translation>
    </message>
    <message>
        <source>medals</source>
        <translation>勋章群</translation>
    </message>
    <message>
        <source>parting shot</source>
        <translation>临别一击</translation>
    </message>
    <message>
        <source>raiders</source>
        <translation>突袭机队</translation>
    </message>
    <message>
        <source>scouts</source>
        <translation>侦察机队</translation>
    </message>
    <message>
        <source>heavy turret</source>
        <translation>重炮台</translation>
    </message>
    <message>
        <source>iris portrait</source>
        <translation>艾莉丝的头像</translation>
    </message>
    <message>
        <source>kestrel</source>
        <translation>红隼</translation>
    </message>
    <message>
        <source>lancer</source>
        <translation>枪骑</translation>
    </message>
    <message>
        <source>reach</source>
        <translation>近身圈</translation>
    </message>
    <message>
        <source>vesper portrait</source>
        <translation>维斯珀的头像</translation>
    </message>
    <message>
        <source>wren portrait</source>
        <translation>小鹪的头像</translation>
    </message>
    <message>
        <source>boss theme</source>
        <translation>首领曲</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>漏接</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>shard</source>
        <translation>碎片</translation>
    </message>
    <message>
        <source>spark</source>
        <translation>火花</translation>
    </message>
    <message>
        <source>path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>shot</source>
        <translation>射弹</translation>
    </message>
    <message>
        <source>gun</source>
        <translation>机炮</translation>
    </message>
    <message>
        <source>fighter</source>
        <translation>战机</translation>
    </message>
    <message>
        <source>wave</source>
        <translation>编队</translation>
    </message>
    <message>
        <source>boss</source>
        <translation>首领</translation>
    </message>
    <message>
        <source>bullet</source>
        <translation>子弹</translation>
    </message>
    <message>
        <source>attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>攻击 %1</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Lunatic</source>
        <translation>疯狂</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>item</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>drop</source>
        <translation>掉落</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>炮弹</translation>
    </message>
    <message>
        <source>cannon</source>
        <translation>火炮</translation>
    </message>
    <message>
        <source>turret</source>
        <translation>炮台</translation>
    </message>
    <message>
        <source>scroll</source>
        <translation>卷动</translation>
    </message>
    <message>
        <source>medal</source>
        <translation>勋章</translation>
    </message>
    <message>
        <source>part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>wing</source>
        <translation>侧翼</translation>
    </message>
    <message>
        <source>satellite</source>
        <translation>使魔</translation>
    </message>
    <message>
        <source>segment</source>
        <translation>体节</translation>
    </message>
    <message>
        <source>laser</source>
        <translation>激光</translation>
    </message>
    <message>
        <source>option</source>
        <translation>子机</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>飞行员</translation>
    </message>
    <message>
        <source>Here they come!</source>
        <translation>他们来了！</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>重装</translation>
    </message>
    <message>
        <source>Slow, with a wide shot</source>
        <translation>速度慢，射击范围宽</translation>
    </message>
    <message>
        <source>Swift</source>
        <translation>迅捷</translation>
    </message>
    <message>
        <source>Fast, with a narrow shot</source>
        <translation>速度快，射击范围窄</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>The sky is quiet again.</source>
        <translation>天空恢复了宁静。</translation>
    </message>
    <message>
        <source>Made by
your name

Thank you for playing</source>
        <translation>制作
你的名字

感谢游玩</translation>
    </message>
    <message>
        <source>%1 gun</source>
        <translation>%1的武器</translation>
    </message>
    <message>
        <source>%1 shot</source>
        <translation>%1的射弹</translation>
    </message>
</context>
<context>
    <name>NewFolderDialog</name>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>Create &amp;in</source>
        <translation>创建位置(&amp;I)</translation>
    </message>
    <message>
        <source>Folder&apos;s &amp;name</source>
        <translation>文件夹名称(&amp;N)</translation>
    </message>
    <message>
        <source>Give the folder a name.</source>
        <translation>请为文件夹命名。</translation>
    </message>
    <message>
        <source>There is no such place to create it in.</source>
        <translation>创建位置不存在。</translation>
    </message>
    <message>
        <source>That name is taken. Choose another.</source>
        <translation>该名称已被占用。请换一个。</translation>
    </message>
</context>
<context>
    <name>Outline</name>
    <message>
        <source>waits</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>mirrored, %1</source>
        <translation>镜像，%1</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>无法读取</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Play It</source>
        <translation>自己玩</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>低速</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>This page has stopped, perhaps for lack of memory. Reload it to start again.</source>
        <translation>本网页已停止运行，可能是内存不足。请刷新后重新开始。</translation>
    </message>
    <message>
        <source>This is not the run that was recorded: the replay comes out differently here.</source>
        <translation>这不是当时录下的那一局：回放在这里得出了不同的结果。</translation>
    </message>
    <message>
        <source>Click or press a key to let this browser play sound.</source>
        <translation>请点击或按任意键，让浏览器播放声音。</translation>
    </message>
    <message>
        <source>Did no file arrive? The site around this page may block downloads.</source>
        <translation>没有收到文件？此页面所在的网站可能禁止下载。</translation>
    </message>
    <message>
        <source>Copy as Text</source>
        <translation>复制为文本</translation>
    </message>
    <message>
        <source>Copied. Paste it into a text editor, and save it as “%1”.</source>
        <translation>已复制。请粘贴到文本编辑器中，并保存为“%1”。</translation>
    </message>
    <message>
        <source>Copying is blocked too. Open this page in a tab of its own.</source>
        <translation>复制也被禁止了。请在单独的标签页中打开此页面。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>This page was made without Python, so it cannot run this code. You can still hand it in.</source>
        <translation>此网页导出时未包含 Python，因此无法运行这段代码。你仍然可以提交它。</translation>
    </message>
    <message>
        <source>Java runs only in Graze on the desktop. You can still hand this code in.</source>
        <translation>Java 只能在桌面版 Graze 中运行。你仍然可以提交这段代码。</translation>
    </message>
    <message>
        <source>Python could not start here. Some sites forbid that: save this page to your computer and open it there, or choose JavaScript. You can still hand your code in.</source>
        <translation>Python 无法在这里启动。有些网站禁止这样做：请把此网页保存到电脑上再打开，或选择 JavaScript。你仍然可以提交代码。</translation>
    </message>
    <message>
        <source>The file was not opened: %1</source>
        <translation>未能打开文件：%1</translation>
    </message>
    <message>
        <source>This browser does not keep your work. Use Save to Hand In before you leave.</source>
        <translation>此浏览器不会保存你的作业。离开前请使用“保存以提交”。</translation>
    </message>
    <message>
        <source>Your score for the whole homework is now %1, and has been sent.</source>
        <translation>你整份作业的分数现在是 %1，已经发送。</translation>
    </message>
    <message>
        <source>Your score could not be sent. Use Save to Hand In, and tell your teacher.</source>
        <translation>你的分数未能发送。请使用“保存以提交”，并告诉老师。</translation>
    </message>
    <message>
        <source>This page was not opened through your school&apos;s site, so it cannot send your score.</source>
        <translation>此网页不是通过学校网站打开的，因此无法发送你的分数。</translation>
    </message>
    <message>
        <source>Draw with the graphics card</source>
        <translation>用显卡绘图</translation>
    </message>
    <message>
        <source>WebGL 2 does not work in this browser, so the processor draws the game.</source>
        <translation>此浏览器无法使用 WebGL 2，因此由处理器绘制游戏。</translation>
    </message>
    <message>
        <source>Auto Fire</source>
        <translation>自动射击</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>正在加载</translation>
    </message>
    <message>
        <source>A download failed. Trying again.</source>
        <translation>下载失败，正在重试。</translation>
    </message>
    <message>
        <source>This game loads its art from a web server, and cannot do so from a folder. Upload the zip, or export one HTML file.</source>
        <translation>此游戏从网页服务器加载图片，无法从文件夹加载。请上传 zip，或导出为单个 HTML 文件。</translation>
    </message>
</context>
<context>
    <name>PageExport</name>
    <message>
        <source>The &amp;course: %1</source>
        <translation>课程(&amp;C)：%1</translation>
    </message>
    <message>
        <source>Only this &amp;scene</source>
        <translation>仅此场景(&amp;S)</translation>
    </message>
    <message>
        <source>The &amp;pattern, to watch and scrub</source>
        <translation>弹幕，供人观看和拖动时间(&amp;P)</translation>
    </message>
    <message>
        <source>This &amp;run, as a replay</source>
        <translation>本局，作为回放(&amp;R)</translation>
    </message>
    <message>
        <source>Export Web Page</source>
        <translation>导出网页</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>The file was not written.</source>
        <translation>文件未写入。</translation>
    </message>
    <message>
        <source>The page was written, with a warning.</source>
        <translation>页面已写出，但有一条警告。</translation>
    </message>
    <message>
        <source>Web pages cannot be exported yet.</source>
        <translation>暂时还不能导出网页。</translation>
    </message>
    <message>
        <source>&amp;Leave out the answers, your code, and the listings that solve the homework</source>
        <translation>去掉答案、你的代码，以及能解出作业的示例代码(&amp;L)</translation>
    </message>
    <message>
        <source>Let students write &amp;Python too, which adds about 9 MB</source>
        <translation>也允许学生写 Python，文件会增大约 9 MB(&amp;P)</translation>
    </message>
    <message>
        <source>Kind of file</source>
        <translation>文件类型</translation>
    </message>
    <message>
        <source>As a web page</source>
        <translation>作为网页</translation>
    </message>
    <message>
        <source>As a SCORM package, which reports its score</source>
        <translation>作为会上报分数的 SCORM 包</translation>
    </message>
    <message>
        <source>As an autograder for Gradescope</source>
        <translation>作为 Gradescope 的自动评分器</translation>
    </message>
    <message>
        <source>Zip (*.zip)</source>
        <translation>Zip (*.zip)</translation>
    </message>
    <message>
        <source>The &amp;game, for testers: with hitboxes, Why? and Watch</source>
        <translation>游戏测试版：含判定框、“为什么？”和“观看”(&amp;G)</translation>
    </message>
    <message>
        <source>The game, for re&amp;lease: with its title screen, and none of Graze&apos;s tools</source>
        <translation>游戏正式版：有标题画面，不含 Graze 的工具(&amp;L)</translation>
    </message>
    <message>
        <source>Writes a page that runs in a browser, with no Graze.</source>
        <translation>生成可在浏览器中运行的网页，无需 Graze。</translation>
    </message>
    <message>
        <source>As one HTML file, which needs no network</source>
        <translation>单个 HTML 文件，无需联网</translation>
    </message>
    <message>
        <source>As a zip for itch.io, which loads its art and music as it goes</source>
        <translation>供 itch.io 使用的 zip，边玩边加载图片和音乐</translation>
    </message>
</context>
<context>
    <name>Part</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>称号</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>自机</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Emitters</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>机体</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>机体</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>台词</translation>
    </message>
</context>
<context>
    <name>PartNames</name>
    <message>
        <source>%1 on %2</source>
        <translation>沿 %2 的 %1</translation>
    </message>
    <message>
        <source>Scroll stops</source>
        <translation>卷动停止</translation>
    </message>
    <message>
        <source>Scroll at %1 px/s</source>
        <translation>以 %1 px/s 卷动</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>power %1</source>
        <translation>火力 %1</translation>
    </message>
    <message>
        <source>lives %1</source>
        <translation>残机 %1</translation>
    </message>
    <message>
        <source>bombs %1</source>
        <translation>炸弹 %1</translation>
    </message>
    <message>
        <source>fire %1</source>
        <translation>发射 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>When %1</source>
        <translation>当 %1</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 if %2</source>
        <translation>%1，若 %2</translation>
    </message>
    <message>
        <source>On kill</source>
        <translation>击破时</translation>
    </message>
    <message>
        <source>On collect</source>
        <translation>拾取时</translation>
    </message>
    <message>
        <source>On graze</source>
        <translation>擦弹时</translation>
    </message>
    <message>
        <source>On hit</source>
        <translation>中弹时</translation>
    </message>
    <message>
        <source>On bomb</source>
        <translation>使用炸弹时</translation>
    </message>
    <message>
        <source>Every step</source>
        <translation>每一步</translation>
    </message>
    <message>
        <source>Music: %1</source>
        <translation>音乐：%1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1：“%2”</translation>
    </message>
    <message>
        <source>Title screen</source>
        <translation>标题画面</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>结局</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>制作人员</translation>
    </message>
    <message>
        <source>On damage</source>
        <translation>受伤时</translation>
    </message>
    <message>
        <source>On escape</source>
        <translation>逃脱时</translation>
    </message>
    <message>
        <source>On whole wave</source>
        <translation>编队全灭时</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>PathTool</name>
    <message>
        <source>Draw Path</source>
        <translation>绘制路径</translation>
    </message>
    <message>
        <source>Remove Point</source>
        <translation>移除顶点</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>添加顶点</translation>
    </message>
    <message>
        <source>Drag Point</source>
        <translation>拖动点</translation>
    </message>
    <message>
        <source>Click where the path starts.</source>
        <translation>点击路径的起点。</translation>
    </message>
    <message>
        <source>Click the next point. Enter or a double click ends the path.</source>
        <translation>点击下一个点。按 Enter 或双击结束路径。</translation>
    </message>
    <message>
        <source>Drag a point, or the line for a new one. Double-click to go on; right-click to remove.</source>
        <translation>拖动一个点，或拖动线条以添加新点。双击可延长；右键点击可删除。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>PhaseStrip</name>
    <message>
        <source>Phases, assuming</source>
        <translation>阶段，假定依据</translation>
    </message>
    <message>
        <source>the run on show</source>
        <translation>正在显示的这一局</translation>
    </message>
    <message>
        <source>the stand-in&apos;s fire</source>
        <translation>替身的射击</translation>
    </message>
    <message>
        <source>their timeouts</source>
        <translation>各自的时限</translation>
    </message>
    <message>
        <source>%1, until it is shot</source>
        <translation>%1，直到被击破</translation>
    </message>
    <message>
        <source>How long a phase lasts depends on the damage that it takes. Click to have the stand-in fire, or stop.</source>
        <translation>阶段持续多久取决于它受到的伤害。点击可让替身开火或停火。</translation>
    </message>
    <message>
        <source>Nothing ends it in this preview.</source>
        <translation>在这次预览中没有什么能结束它。</translation>
    </message>
    <message>
        <source>Here it ends by damage.</source>
        <translation>这里它因伤害而结束。</translation>
    </message>
    <message>
        <source>Here it ends by its timeout.</source>
        <translation>这里它因时限而结束。</translation>
    </message>
    <message>
        <source>Here its body goes before it ends.</source>
        <translation>这里它还没结束，物体就消失了。</translation>
    </message>
    <message>
        <source>%1: double-click to open its actions, drag to reorder it, or drop a pattern on it. %2</source>
        <translation>%1：双击打开它的动作，拖动可调整顺序，也可以把弹幕拖到它上面。%2</translation>
    </message>
    <message>
        <source>%1, until its condition holds</source>
        <translation>%1，直到条件成立</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>Importing the picture…</source>
        <translation>正在导入图片…</translation>
    </message>
    <message>
        <source>The picture was not imported.</source>
        <translation>图片未导入。</translation>
    </message>
    <message>
        <source>Import Picture</source>
        <translation>导入图片</translation>
    </message>
    <message>
        <source>Change Picture</source>
        <translation>更换图片</translation>
    </message>
    <message>
        <source>The picture was imported, but check its tags.</source>
        <translation>图片已导入，但请检查它的标签。</translation>
    </message>
    <message>
        <source>Pictures and sprite sheets (*.png *.jpg *.jpeg *.webp *.gif *.bmp *.svg *.json *.xml);;All files (*)</source>
        <translation>图片和精灵图集 (*.png *.jpg *.jpeg *.webp *.gif *.bmp *.svg *.json *.xml);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>PlainMessage</name>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>游玩(&amp;P)</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hitboxes</source>
        <translation>判定框(&amp;H)</translation>
    </message>
    <message>
        <source>Wh&amp;y?</source>
        <translation>为什么？(&amp;Y)</translation>
    </message>
    <message>
        <source>Save &amp;Replay…</source>
        <translation>保存回放(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>观看(&amp;W)</translation>
    </message>
    <message>
        <source>Full S&amp;creen</source>
        <translation>全屏(&amp;C)</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>射击</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>速度(&amp;D)</translation>
    </message>
    <message>
        <source>One Step &amp;Back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>One Step &amp;On</source>
        <translation>前进一步(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Back to the Game</source>
        <translation>返回游戏(&amp;B)</translation>
    </message>
    <message>
        <source>This machine cannot keep up: running at %1 % speed</source>
        <translation>本机性能不足：正以 %1% 的速度运行</translation>
    </message>
    <message>
        <source>Too much to draw: 1 body in %1 is shown</source>
        <translation>物体过多：每 %1 个只显示 1 个</translation>
    </message>
    <message>
        <source>Loading pictures…</source>
        <translation>正在载入图片…</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>in %1, %2</source>
        <translation>在 %1 中，%2</translation>
    </message>
    <message>
        <source>line %1 of the BulletML: %2</source>
        <translation>BulletML 第 %1 行：%2</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Project</name>
    <message>
        <source>the file %1 is missing</source>
        <translation>找不到文件 %1</translation>
    </message>
    <message>
        <source>packed into one file, the game would be over the limit of %1 MB</source>
        <translation>打包成一个文件后，游戏将超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>this stage is missing, or has errors</source>
        <translation>此关卡缺失或有错误</translation>
    </message>
    <message>
        <source>the files include each other in a cycle: %1</source>
        <translation>这些文件循环包含：%1</translation>
    </message>
    <message>
        <source>a campaign can be neither a stage nor included</source>
        <translation>战役既不能作为关卡，也不能被包含</translation>
    </message>
    <message>
        <source>one file may include at most %1 others, however indirectly</source>
        <translation>一个文件最多可包含 %1 个其他文件（含间接包含）</translation>
    </message>
    <message>
        <source>the project&apos;s profiles are over the limit of %1 MB together</source>
        <translation>项目的配置合计超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>this file needs parts that the stages have; edit its parts in a stage</source>
        <translation>此文件需要关卡中的部件；请在关卡中编辑它的部件</translation>
    </message>
    <message>
        <source>the path %1 leads outside the folder of the file that was opened; move that file into the folder, or open the campaign</source>
        <translation>路径 %1 指向所打开文件的文件夹之外；请把该文件移入文件夹，或打开战役</translation>
    </message>
    <message>
        <source>%1 is not the path of a file</source>
        <translation>%1 不是文件的路径</translation>
    </message>
    <message>
        <source>save the profile first, since %1 is found from its folder</source>
        <translation>请先保存配置，因为 %1 要从它的文件夹中查找</translation>
    </message>
    <message>
        <source>the path %1 is absolute, and could lead outside the project&apos;s folder; write it from the file that has it</source>
        <translation>路径 %1 是绝对路径，可能指向项目文件夹之外；请写成相对于所在文件的路径</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file</source>
        <translation>%1 不是普通文件</translation>
    </message>
    <message>
        <source>%1 is outside the project&apos;s folder; copy it there first</source>
        <translation>%1 在项目文件夹之外；请先把它复制进去</translation>
    </message>
    <message>
        <source>the project is over the limit of %1 profiles</source>
        <translation>项目超过了 %1 个配置的上限</translation>
    </message>
    <message>
        <source>the project would replace this file; choose another name, or a folder of its own</source>
        <translation>项目会覆盖此文件；请换一个名称，或选择单独的文件夹</translation>
    </message>
    <message>
        <source>the folder is not empty; a project needs a folder of its own</source>
        <translation>文件夹不是空的；项目需要单独的文件夹</translation>
    </message>
</context>
<context>
    <name>Projects</name>
    <message>
        <source>Stage %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>战役</translation>
    </message>
    <message>
        <source>“%1” cannot be shown.</source>
        <translation>无法显示“%1”。</translation>
    </message>
    <message>
        <source>File Not Read</source>
        <translation>未能读取文件</translation>
    </message>
    <message>
        <source>Graze reads the file as soon as it is back or corrected. If it has moved, locate it.</source>
        <translation>文件恢复或改正后，Graze 会立即读取它。如果它被移动了，请查找它。</translation>
    </message>
    <message>
        <source>&amp;Locate…</source>
        <translation>查找(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Stop Including It</source>
        <translation>不再包含它(&amp;S)</translation>
    </message>
    <message>
        <source>Stop Including</source>
        <translation>不再包含</translation>
    </message>
    <message>
        <source>The stage was not added.</source>
        <translation>未添加关卡。</translation>
    </message>
    <message>
        <source>Add Stage</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Add a Stage</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Profiles (*.json)</source>
        <translation>配置 (*.json)</translation>
    </message>
    <message>
        <source>Choose or Name a Shared File</source>
        <translation>选择或命名共享文件</translation>
    </message>
    <message>
        <source>The parts were not moved.</source>
        <translation>未移动部件。</translation>
    </message>
    <message>
        <source>Move to Shared File</source>
        <translation>移到共享文件</translation>
    </message>
    <message>
        <source>Locate “%1”</source>
        <translation>查找“%1”</translation>
    </message>
    <message>
        <source>The file was not linked.</source>
        <translation>未链接文件。</translation>
    </message>
    <message>
        <source>Relink File</source>
        <translation>重新链接文件</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp)</source>
        <translation>图片 (*.png *.jpg *.jpeg *.webp *.gif *.bmp)</translation>
    </message>
    <message>
        <source>Sounds (*.wav *.ogg *.oga *.opus *.flac *.mp3)</source>
        <translation>声音 (*.wav *.ogg *.oga *.opus *.flac *.mp3)</translation>
    </message>
    <message>
        <source>Fonts (*.ttf *.otf)</source>
        <translation>字体 (*.ttf *.otf)</translation>
    </message>
</context>
<context>
    <name>Read</name>
    <message>
        <source>this is a lab scene, not a profile</source>
        <translation>这是实验室场景，不是配置</translation>
    </message>
    <message>
        <source>this is a replay, not a profile</source>
        <translation>这是回放，不是配置</translation>
    </message>
    <message>
        <source>recorded with engine %1, but this is engine %2; the run may come out differently</source>
        <translation>录制时的引擎版本为 %1，当前为 %2；运行结果可能不同</translation>
    </message>
    <message>
        <source>a number, a range {&quot;min&quot;, &quot;max&quot;} or a formula in quotation marks</source>
        <translation>数字、范围 {&quot;min&quot;, &quot;max&quot;} 或带引号的公式</translation>
    </message>
    <message>
        <source>a colour as #rgb, #rrggbb or #rrggbbaa</source>
        <translation>#rgb、#rrggbb 或 #rrggbbaa 形式的颜色</translation>
    </message>
    <message>
        <source>true</source>
        <translation>true</translation>
    </message>
    <message>
        <source>a pair [x, y]</source>
        <translation>数对 [x, y]</translation>
    </message>
    <message>
        <source>this shape needs %1 points, not %2</source>
        <translation>此形状需要 %1 个点，而不是 %2 个</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>expected %1 but found %2</source>
        <translation>应为 %1，实际为 %2</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>用 { } 括起的对象</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>用 [ ] 括起的列表</translation>
    </message>
    <message>
        <source>this field is required but missing</source>
        <translation>缺少此必填字段</translation>
    </message>
    <message>
        <source>unknown key %1; the nearest is %2. Allowed here: %3</source>
        <translation>未知的键 %1；最接近的是 %2。此处可用：%3</translation>
    </message>
    <message>
        <source>true or false, without quotation marks,</source>
        <translation>true 或 false（不带引号）</translation>
    </message>
    <message>
        <source>a number, without quotation marks,</source>
        <translation>数字（不带引号）</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>text in quotation marks</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>a pair of numbers, such as [0, -8],</source>
        <translation>一对数字（如 [0, -8]）</translation>
    </message>
    <message>
        <source>%1 is not allowed; use one of: %2</source>
        <translation>%1 不是有效值；请使用以下之一：%2</translation>
    </message>
    <message>
        <source>the file has version %1, from a newer Graze; this one reads up to version %2</source>
        <translation>文件版本为 %1，来自更新的 Graze；本程序最高支持版本 %2</translation>
    </message>
    <message>
        <source>needs exactly one of: %1</source>
        <translation>必须恰好有以下之一：%1</translation>
    </message>
    <message>
        <source>this key belongs to another &quot;shape&quot;; remove it or change the shape</source>
        <translation>此键属于另一种 &quot;shape&quot;；请删除它或更改形状</translation>
    </message>
    <message>
        <source>16 hexadecimal digits</source>
        <translation>16 位十六进制数字</translation>
    </message>
    <message>
        <source>the inputs do not add up to the %1 steps that the replay states</source>
        <translation>输入的总步数与回放声明的 %1 步不符</translation>
    </message>
    <message>
        <source>a number of steps and the keys held, such as [30, &quot;left,fire&quot;],</source>
        <translation>步数和按住的键（如 [30, &quot;left,fire&quot;]）</translation>
    </message>
    <message>
        <source>expected %1 hashes, one for each whole second, but found %2</source>
        <translation>应有 %1 个哈希值（每整秒一个），实际有 %2 个</translation>
    </message>
    <message>
        <source>a scene needs at least two shapes</source>
        <translation>场景至少需要两个图形</translation>
    </message>
    <message>
        <source>the positions of two different shapes in the list, such as [0, 1],</source>
        <translation>两个不同图形在列表中的序号（如 [0, 1]）</translation>
    </message>
    <message>
        <source>the view must be %1 to %2 a side, and at most four times as long as it is wide</source>
        <translation>视图的边长必须在 %1 到 %2 之间，且长不超过宽的四倍</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 bytes</source>
        <translation>文本超过 %1 字节的上限</translation>
    </message>
    <message>
        <source>this is a lab scene, not a replay</source>
        <translation>这是实验室场景，不是回放</translation>
    </message>
    <message>
        <source>this is a profile, not a replay; simulate --record makes a replay</source>
        <translation>这是配置，不是回放；可用 simulate --record 生成回放</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>this is a picture (%1), not a file that Graze opens; import it as the look of a body</source>
        <translation>这是图片（%1），不是 Graze 能打开的文件；请把它导入为物体的外观</translation>
    </message>
    <message>
        <source>this is another kind of file (%1), not a profile, replay, lab scene or BulletML</source>
        <translation>这是其他类型的文件（%1），不是配置、回放、实验室场景或 BulletML</translation>
    </message>
    <message>
        <source>this is not BulletML, which starts with &quot;&lt;&quot;</source>
        <translation>这不是 BulletML，BulletML 以 &quot;&lt;&quot; 开头</translation>
    </message>
    <message>
        <source>recorded with engine %1, and this run comes out differently in engine %2, which corrects faults of that one</source>
        <translation>由引擎 %1 录制；引擎 %2 修正了它的错误，这一局的结果因此不同</translation>
    </message>
    <message>
        <source>the file has comments, which saving or converting it drops</source>
        <translation>文件含有注释，保存或转换时会丢弃</translation>
    </message>
    <message>
        <source>this is a file&apos;s name; read the file, and pass its content</source>
        <translation>这是文件名；请读取文件并传入其内容</translation>
    </message>
    <message>
        <source>this is a web page, such as a server sends for a file that is missing</source>
        <translation>这是一个网页，服务器在文件不存在时常返回这种内容</translation>
    </message>
    <message>
        <source>a number of passes</source>
        <translation>播放次数</translation>
    </message>
    <message>
        <source>this is a course, not a profile</source>
        <translation>这是课程，不是配置</translation>
    </message>
    <message>
        <source>this Graze has no lesson called %1; the nearest is %2</source>
        <translation>此版本的 Graze 没有名为 %1 的课；最接近的是 %2</translation>
    </message>
    <message>
        <source>a lesson&apos;s name, such as &quot;two-circles&quot;, or a scene,</source>
        <translation>一课的名称（如 &quot;two-circles&quot;）或一个场景</translation>
    </message>
    <message>
        <source>this is a course, not a replay</source>
        <translation>这是课程，不是回放</translation>
    </message>
    <message>
        <source>this is a course; save one of its lessons as a scene to draw it</source>
        <translation>这是课程；请先把其中一课保存为场景，再绘制</translation>
    </message>
    <message>
        <source>this is not a lab scene</source>
        <translation>这不是实验室场景</translation>
    </message>
    <message>
        <source>the export lacks some of the sprite&apos;s frames, and does not say which. It was taken for the tag %1, which is as long. If that is wrong, export all frames, or tick Split Tags</source>
        <translation>导出的文件缺少精灵的部分帧，且没有说明是哪些。已按长度相同的标签 %1 处理。如果不对，请导出所有帧，或勾选 Split Tags</translation>
    </message>
    <message>
        <source>the export lacks some of the sprite&apos;s frames, and does not say which. It was taken to start at the first. If that is wrong, export all frames, or tick Split Tags</source>
        <translation>导出的文件缺少精灵的部分帧，且没有说明是哪些。已按从第一帧开始处理。如果不对，请导出所有帧，或勾选 Split Tags</translation>
    </message>
    <message>
        <source>a sprite is over the limit of %1 pixels a side</source>
        <translation>有一个精灵超过了边长 %1 像素的上限</translation>
    </message>
    <message>
        <source>the %1 of a &lt;SubTexture&gt; must be a number from %2 to %3, but is %4</source>
        <translation>&lt;SubTexture&gt; 的 %1 必须是 %2 到 %3 之间的数，实际却是 %4</translation>
    </message>
    <message>
        <source>there is no &lt;SubTexture&gt; in this atlas; pack it for Starling or Sparrow, or as JSON</source>
        <translation>这个图集里没有 &lt;SubTexture&gt;；请按 Starling 或 Sparrow 格式打包，或打包为 JSON</translation>
    </message>
    <message>
        <source>the course has no lesson %1 with an exercise</source>
        <translation>课程中没有带练习的第 %1 个课目</translation>
    </message>
    <message>
        <source>an exercise can have a margin only if a shape is a circle or a capsule</source>
        <translation>只有当某个图形是圆或胶囊时，练习才能有余量</translation>
    </message>
    <message>
        <source>a list of one exercise or more</source>
        <translation>至少含一道练习的列表</translation>
    </message>
    <message>
        <source>this is not a file of marks, or it is damaged</source>
        <translation>这不是评分结果文件，或者它已损坏</translation>
    </message>
    <message>
        <source>this is not a file that Save to Hand In wrote</source>
        <translation>这不是由“保存以提交”写出的文件</translation>
    </message>
    <message>
        <source>a campaign needs at least one stage</source>
        <translation>战役至少需要一个关卡</translation>
    </message>
    <message>
        <source>this needs the file %1, which cannot be found without the project&apos;s folder; make one file of the project with graze-cli pack</source>
        <translation>这里需要文件 %1，没有项目文件夹就无法找到它；请用 graze-cli pack 把项目打包成一个文件</translation>
    </message>
    <message>
        <source>this folder has no campaign; name the file to play</source>
        <translation>此文件夹中没有战役；请指定要游玩的文件</translation>
    </message>
    <message>
        <source>this folder has several campaigns; name the one to play</source>
        <translation>此文件夹中有多个战役；请指定要游玩的那一个</translation>
    </message>
    <message>
        <source>the replay is of another game, or the rules have changed since</source>
        <translation>这段回放属于另一个游戏，或者规则后来改过</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source># Profile reference

Every field of a profile, as `graze-cli fields` prints it from the field table. A field that is left out takes its default. A dot in a key stands for nesting: `origin.shape` is `&quot;origin&quot;: {&quot;shape&quot;: …}`. [Formats](formats.md) explains values, hitboxes and the step.
</source>
        <translation># 配置参考

配置的全部字段，由 `graze-cli fields` 根据字段表输出。省略的字段取默认值。键中的点表示嵌套：`origin.shape` 即 `&quot;origin&quot;: {&quot;shape&quot;: …}`。值、判定框和步的说明见[格式](formats.md)。
</translation>
    </message>
    <message>
        <source>At the top of the file, beside `version` (required, 1) and the parts below.</source>
        <translation>位于文件顶层，与 `version`（必填，为 1）及下列各部分并列。</translation>
    </message>
    <message>
        <source>Each item of the list `rules.titles`, with either `seconds` or `score`.</source>
        <translation>列表 `rules.titles` 的每一项，带有 `seconds` 或 `score` 之一。</translation>
    </message>
    <message>
        <source>| Key | Takes | Default | Meaning |</source>
        <translation>| 键 | 取值 | 默认值 | 含义 |</translation>
    </message>
    <message>
        <source>one of</source>
        <translation>择一</translation>
    </message>
    <message>
        <source>required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>true</source>
        <translation>true</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>text or number</source>
        <translation>文本或数字</translation>
    </message>
    <message>
        <source>a body&apos;s name</source>
        <translation>物体名称</translation>
    </message>
    <message>
        <source>an emitter&apos;s name</source>
        <translation>发射器名称</translation>
    </message>
    <message>
        <source>list of %1</source>
        <translation>%1 的列表</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>[value, value]</source>
        <translation>[值, 值]</translation>
    </message>
    <message>
        <source>value or `player`</source>
        <translation>值或 `player`</translation>
    </message>
    <message>
        <source>hitbox</source>
        <translation>判定框</translation>
    </message>
    <message>
        <source>`data:` URL</source>
        <translation>`data:` URL</translation>
    </message>
    <message>
        <source>[width, height]</source>
        <translation>[宽, 高]</translation>
    </message>
    <message>
        <source>XML as text</source>
        <translation>XML 文本</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>不小于 %1</translation>
    </message>
    <message>
        <source>Each entry of `constants` is a name with its value: `&quot;constants&quot;: {&quot;pace&quot;: 120}`.</source>
        <translation>`constants` 的每一项是一个名称及其值：`&quot;constants&quot;: {&quot;pace&quot;: 120}`。</translation>
    </message>
    <message>
        <source>list of colours</source>
        <translation>颜色列表</translation>
    </message>
    <message>
        <source>Each item of a body&apos;s or a phase&apos;s list `actions`, with exactly one of the fields marked &quot;one of&quot;.</source>
        <translation>物体或阶段的列表 `actions` 中的每一项，标有“择一”的字段必须恰好有一个。</translation>
    </message>
    <message>
        <source>Each item of a body&apos;s list `phases`, beside its own `actions`.</source>
        <translation>物体的列表 `phases` 中的每一项，与它自己的 `actions` 并行。</translation>
    </message>
    <message>
        <source>a path&apos;s name</source>
        <translation>路径的名字</translation>
    </message>
    <message>
        <source>a clip&apos;s name</source>
        <translation>片段的名字</translation>
    </message>
    <message>
        <source>list of [x, y]</source>
        <translation>[x, y] 的列表</translation>
    </message>
    <message>
        <source>Each item of the list `canvas.layers`, the farthest first.</source>
        <translation>列表 `canvas.layers` 的每一项，最远的在前。</translation>
    </message>
    <message>
        <source>a picture&apos;s name</source>
        <translation>图片的名称</translation>
    </message>
    <message>
        <source>a sound&apos;s name</source>
        <translation>声音的名称</translation>
    </message>
    <message>
        <source>a tag&apos;s name</source>
        <translation>标签的名称</translation>
    </message>
    <message>
        <source>[sheet](formats.md#sheets)</source>
        <translation>[精灵表](formats.md#sheets)</translation>
    </message>
    <message>
        <source>Each entry of `%1`, under its name.</source>
        <translation>`%1` 的每一项，以其名称为键。</translation>
    </message>
    <message>
        <source>Each item of the list `%1`.</source>
        <translation>列表 `%1` 的每一项。</translation>
    </message>
    <message>
        <source>Under `%1`.</source>
        <translation>位于 `%1` 下。</translation>
    </message>
    <message>
        <source>Each entry of `variables` is a name with its value at the start: `&quot;variables&quot;: {&quot;chain&quot;: 0}`.</source>
        <translation>`variables` 的每一项是一个名称及其初始值：`&quot;variables&quot;: {&quot;chain&quot;: 0}`。</translation>
    </message>
    <message>
        <source>list of %1 and variables&apos; names</source>
        <translation>由 %1 和变量名组成的列表</translation>
    </message>
    <message>
        <source>{variable: value, …}</source>
        <translation>{变量: 值, …}</translation>
    </message>
    <message>
        <source>Each item of the list `stages` is the path of a profile, or a whole profile. A file with stages has `&quot;format&quot;: &quot;campaign&quot;`.</source>
        <translation>列表 `stages` 的每一项是一个配置的路径，或一个完整的配置。含有关卡的文件写有 `&quot;format&quot;: &quot;campaign&quot;`。</translation>
    </message>
    <message>
        <source>The entries `title`, `ending` and `credits` of `screens`.</source>
        <translation>`screens` 中的 `title`、`ending` 和 `credits` 三项。</translation>
    </message>
    <message>
        <source>Each entry of `ships`, under its name. A ship also takes every field of the player, and what it leaves out is the player&apos;s.</source>
        <translation>`ships` 中的每一项，以其名字为键。机体还可以写玩家的任何字段，没有写的沿用玩家的值。</translation>
    </message>
    <message>
        <source>Each item of a clip&apos;s list `say`.</source>
        <translation>片段的列表 `say` 中的每一项。</translation>
    </message>
    <message>
        <source>path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>list of paths</source>
        <translation>路径列表</translation>
    </message>
</context>
<context>
    <name>Run</name>
    <message>
        <source>stopped in step %1: over the limit of %2 commands in one step, as with a repeat or a recursion that has no wait</source>
        <translation>在第 %1 步中止：一步内的命令超过 %2 条的上限，可能是 repeat 或递归中没有 wait</translation>
    </message>
    <message>
        <source>stopped in step %1: the formula gives no finite number, as after a division by zero</source>
        <translation>在第 %1 步中止：公式的结果不是有限数，可能是除以了零</translation>
    </message>
    <message>
        <source>stopped in step %1: the formula gives %2, beyond the limit of ±%3</source>
        <translation>在第 %1 步中止：公式的结果为 %2，超出 ±%3 的限度</translation>
    </message>
    <message>
        <source>stopped in step %1: references are nested over the limit of about %2 deep, as in a recursion that never returns</source>
        <translation>在第 %1 步中止：引用嵌套超过约 %2 层的上限，可能是递归永不返回</translation>
    </message>
    <message>
        <source>stopped in step %1: a body&apos;s speed passed the limit of %2</source>
        <translation>在第 %1 步中止：某个物体的速度超过 %2 的上限</translation>
    </message>
    <message>
        <source>there is no key %1; the keys are %2</source>
        <translation>没有按键 %1；可用的按键有 %2</translation>
    </message>
    <message>
        <source>the run differs from the recording at the checkpoint after step %1: hash %2, recorded %3</source>
        <translation>在第 %1 步后的检查点，运行结果与录制不符：哈希值为 %2，录制的是 %3</translation>
    </message>
    <message>
        <source>stopped in step %1: over the limit of %2 close pairs of shots and enemies in one step</source>
        <translation>在第 %1 步中止：一步内相互靠近的射弹与敌机超过 %2 对的上限</translation>
    </message>
    <message>
        <source>stopped in step %1: over the limit of %2 live bodies</source>
        <translation>在第 %1 步中止：存活物体超过 %2 个的上限</translation>
    </message>
    <message>
        <source>there is not enough memory to go on</source>
        <translation>内存不足，无法继续</translation>
    </message>
    <message>
        <source>only the first %1 s are asked about, but the timeline is longer; --seconds %2 covers it</source>
        <translation>只分析了前 %1 秒，但时间轴更长；用 --seconds %2 可覆盖全部</translation>
    </message>
    <message>
        <source>stopped in step %1: bodies spin, bounce or wrap so fast, or have such long tails, that their paths in one step have over %2 pieces to test</source>
        <translation>在第 %1 步停止：物体旋转、反弹或穿越边界太快，或拖尾太长，一步之内要检测的路径超过 %2 段</translation>
    </message>
    <message>
        <source>stopped in step %1: over the limit of %2 commands (volleys, new bodies, their actions and tails) in one step</source>
        <translation>在第 %1 步停止：一步之内的指令（发射波、新物体及其动作和拖尾）超过 %2 条的上限</translation>
    </message>
    <message>
        <source>the game never gets to the part that is asked about</source>
        <translation>游戏不会进行到所询问的部分</translation>
    </message>
    <message>
        <source>the game had not ended after %1 s, where the analysis gave up, so the rest of it is left out</source>
        <translation>游戏在 %1 秒后仍未结束，分析到此为止，其余部分未计入</translation>
    </message>
    <message>
        <source>the part that is asked about had not come after %1 s, where the analysis gave up</source>
        <translation>所问的部分在 %1 秒后仍未出现，分析到此为止</translation>
    </message>
    <message>
        <source>stopped in step %1: triggers have set each other off %2 times over, so they would never end</source>
        <translation>在第 %1 步停止：触发器已相互触发 %2 轮，永远不会结束</translation>
    </message>
    <message>
        <source>stopped in step %1: the bodies that become this one have over %2 actions that move them, so it needs a motion of its own</source>
        <translation>在第 %1 步停止：会变为此物体的各物体共有超过 %2 个移动动作，因此它需要有自己的运动</translation>
    </message>
</context>
<context>
    <name>Runtime</name>
    <message>
        <source>must not be null</source>
        <translation>不能为空指针</translation>
    </message>
    <message>
        <source>NaN is not a number that can be used</source>
        <translation>NaN 不是可用的数字</translation>
    </message>
    <message>
        <source>%1 has no meaning here</source>
        <translation>%1 在此处没有意义</translation>
    </message>
    <message>
        <source>set its member size to the size of the struct</source>
        <translation>请把它的 size 成员设为结构体的大小</translation>
    </message>
    <message>
        <source>the emitter was not started in this field</source>
        <translation>该发射器不是在这个弹幕场中启动的</translation>
    </message>
    <message>
        <source>over the limit of %1 running emitters; stop some</source>
        <translation>运行中的发射器超过了 %1 个的上限；请停止一些</translation>
    </message>
    <message>
        <source>this is a profile, not a replay</source>
        <translation>这是配置，不是回放</translation>
    </message>
    <message>
        <source>the run has been destroyed, or was never made</source>
        <translation>该运行已被销毁，或从未创建</translation>
    </message>
    <message>
        <source>the run is in use on another thread</source>
        <translation>该运行正被另一个线程使用</translation>
    </message>
    <message>
        <source>a game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>a field</source>
        <translation>弹幕场</translation>
    </message>
    <message>
        <source>a replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>this function is not for %1</source>
        <translation>此函数不适用于%1</translation>
    </message>
    <message>
        <source>a level has its own rank, so give only one of the two</source>
        <translation>等级自带难度，所以两者只能给一个</translation>
    </message>
    <message>
        <source>the profile has no sound with this index</source>
        <translation>配置中没有此序号的声音</translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>Students&apos; Python and Java cannot be confined, because bubblewrap is not installed (sudo apt install bubblewrap).</source>
        <translation>无法隔离学生的 Python 和 Java，因为没有安装 bubblewrap（sudo apt install bubblewrap）。</translation>
    </message>
    <message>
        <source>Students&apos; Python and Java cannot be confined, because AppArmor does not let bubblewrap work.</source>
        <translation>无法隔离学生的 Python 和 Java，因为 AppArmor 不允许 bubblewrap 工作。</translation>
    </message>
    <message>
        <source>Students&apos; Python and Java cannot be confined, because this system does not let bubblewrap work.</source>
        <translation>无法隔离学生的 Python 和 Java，因为此系统不允许 bubblewrap 工作。</translation>
    </message>
    <message>
        <source>On Ubuntu, the remedy is an AppArmor profile: install Graze&apos;s .deb, which brings one, and start that copy of Graze.</source>
        <translation>在 Ubuntu 上，解决办法是一份 AppArmor 配置：安装自带该配置的 Graze .deb 包，并启动那一份 Graze。</translation>
    </message>
    <message>
        <source>Students&apos; Python and Java cannot be confined on this system.</source>
        <translation>在此系统上无法隔离学生的 Python 和 Java。</translation>
    </message>
    <message>
        <source>Unconfined code could read, change or send any of your files.</source>
        <translation>未隔离的代码可以读取、更改或发送你的任何文件。</translation>
    </message>
</context>
<context>
    <name>Section</name>
    <message>
        <source>Figures on screen</source>
        <translation>屏幕数值</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中判定</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>计分</translation>
    </message>
    <message>
        <source>Hitbox</source>
        <translation>判定框</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>生命周期</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>发射点</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>时序</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>缺口</translation>
    </message>
    <message>
        <source>Randomness</source>
        <translation>随机性</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>叠层</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>拖尾</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>给予</translation>
    </message>
    <message>
        <source>Power and bombs</source>
        <translation>火力与炸弹</translation>
    </message>
    <message>
        <source>Order and mirror</source>
        <translation>顺序与镜像</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>父体</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>The route ends here. P plays on from it.</source>
        <translation>路线到此结束。按 P 从这里接着玩。</translation>
    </message>
    <message>
        <source>This replay came out differently from its recording.</source>
        <translation>此回放的结果与录制时不同。</translation>
    </message>
</context>
<context>
    <name>Skill</name>
    <message>
        <source>Novice</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>休闲</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>熟练</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
</context>
<context>
    <name>Snippet</name>
    <message>
        <source>Call this %1 times a second.</source>
        <translation>每秒调用 %1 次。</translation>
    </message>
    <message>
        <source>Your ship is hit.</source>
        <translation>你的飞船被击中了。</translation>
    </message>
    <message>
        <source>Draw a bullet here.</source>
        <translation>在这里绘制子弹。</translation>
    </message>
    <message>
        <source>Draw this piece of a curved laser.</source>
        <translation>绘制曲线激光的这一段。</translation>
    </message>
    <message>
        <source>A library cannot be loaded from inside a .love file, so it is copied out.</source>
        <translation>库无法从 .love 文件内部加载，所以先把它复制出来。</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>the file is larger than %1 MB; shorten it, or save it as Ogg Vorbis</source>
        <translation>文件大于 %1 MB；请剪短，或另存为 Ogg Vorbis</translation>
    </message>
    <message>
        <source>the recording is damaged: only %1 of its %2 s can be read</source>
        <translation>录音已损坏：%2 秒中只能读出 %1 秒</translation>
    </message>
    <message>
        <source>nothing plays this sound</source>
        <translation>没有任何部件播放这个声音</translation>
    </message>
    <message>
        <source>with no attack, sustain or decay, there is nothing to hear</source>
        <translation>起音、持续和衰减都为零，听不到任何声音</translation>
    </message>
    <message>
        <source>this is not played: the effects together may last %1 s</source>
        <translation>不会播放：所有音效合计最长 %1 秒</translation>
    </message>
    <message>
        <source>only the first %1 s are played, unless it is the game&apos;s music</source>
        <translation>除非用作游戏的音乐，否则只播放前 %1 秒</translation>
    </message>
    <message>
        <source>the recording has %1 channels; save it as mono or stereo</source>
        <translation>录音有 %1 个声道；请另存为单声道或立体声</translation>
    </message>
    <message>
        <source>the recording has %1 samples a second; the limits are %2 to %3</source>
        <translation>录音的采样率为每秒 %1 次；允许范围是 %2 到 %3</translation>
    </message>
    <message>
        <source>the recording is cut short</source>
        <translation>录音不完整</translation>
    </message>
    <message>
        <source>the recording is empty</source>
        <translation>录音是空的</translation>
    </message>
    <message>
        <source>the recording lasts %1 s; the limit is %2 s</source>
        <translation>录音长 %1 秒；上限是 %2 秒</translation>
    </message>
    <message>
        <source>the recording is damaged (%1)</source>
        <translation>录音已损坏（%1）</translation>
    </message>
    <message>
        <source>the loop must start at least %1 s before it ends, and within the sound; the whole sound is repeated instead</source>
        <translation>循环的起点必须比终点至少早 %1 秒，且在声音的长度之内；现改为重复整段声音</translation>
    </message>
    <message>
        <source>this is not a WAV, Ogg Vorbis, Opus, FLAC or MP3 file</source>
        <translation>这不是 WAV、Ogg Vorbis、Opus、FLAC 或 MP3 文件</translation>
    </message>
</context>
<context>
    <name>SoundEdits</name>
    <message>
        <source>Import a Sound</source>
        <translation>导入声音</translation>
    </message>
    <message>
        <source>Importing “%1”…</source>
        <translation>正在导入“%1”…</translation>
    </message>
    <message>
        <source>“%1” was not imported.</source>
        <translation>未能导入“%1”。</translation>
    </message>
    <message>
        <source>Sounds (*.wav *.ogg *.oga *.opus *.flac *.mp3);;All files (*)</source>
        <translation>声音 (*.wav *.ogg *.oga *.opus *.flac *.mp3);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>SoundPreset</name>
    <message>
        <source>Shot</source>
        <translation>射击</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>齐射</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>轻击</translation>
    </message>
    <message>
        <source>Graze</source>
        <translation>擦弹</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>拾取</translation>
    </message>
    <message>
        <source>Power-up</source>
        <translation>强化</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>受伤</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>爆炸</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>大爆炸</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>警报</translation>
    </message>
</context>
<context>
    <name>StudentTest</name>
    <message>
        <source>hit must return true or false, but it returned %1.</source>
        <translation>hit 必须返回 true 或 false，却返回了 %1。</translation>
    </message>
    <message>
        <source>Python 3 is not installed. On Debian or Ubuntu, run: sudo apt install python3. Elsewhere, get it from python.org.</source>
        <translation>没有安装 Python 3。在 Debian 或 Ubuntu 上，请运行：sudo apt install python3。其他系统请从 python.org 下载。</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translation>无法启动 %1。</translation>
    </message>
    <message>
        <source>It crashed, or needed more than %1 MB of memory.</source>
        <translation>程序崩溃了，或所需内存超过了 %1 MB。</translation>
    </message>
    <message>
        <source>It ended before it had answered.</source>
        <translation>程序还没给出答案就结束了。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>hit must return True or False, but it returned %1.</source>
        <translation>hit 必须返回 True 或 False，却返回了 %1。</translation>
    </message>
    <message>
        <source>It needed more than %1 MB of memory.</source>
        <translation>所需内存超过了 %1 MB。</translation>
    </message>
    <message>
        <source>It asks for input, but nobody is there to type. hit gets all that it needs as a and b.</source>
        <translation>程序要求输入，但运行时没有人来输入。hit 所需的数据都已通过 a 和 b 传入。</translation>
    </message>
    <message>
        <source>“%1” is not defined.</source>
        <translation>“%1”未定义。</translation>
    </message>
    <message>
        <source>%1. The line has a “%2”: type it with an English keyboard.</source>
        <translation>%1。这一行里有中文字符“%2”：请切换到英文输入法重新输入。</translation>
    </message>
    <message>
        <source>Write import math at the top.</source>
        <translation>请在开头写上 import math。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>你是不是想写 %1？</translation>
    </message>
    <message>
        <source>Wrong in: %1.</source>
        <translation>出错的用例：%1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Mark: %1 of 100.</source>
        <translation>分数：%1（满分 100）。</translation>
    </message>
    <message>
        <source>^ is not a power in this language. Write ** 2.</source>
        <translation>在这种语言里，^ 不是乘方。请写成 ** 2。</translation>
    </message>
    <message>
        <source>Line %1 lacks “%2”.</source>
        <translation>第 %1 行缺少“%2”。</translation>
    </message>
    <message>
        <source>Line %1 has “%2” where it needs “%3”.</source>
        <translation>第 %1 行的“%2”应为“%3”。</translation>
    </message>
    <message>
        <source>Java needs a JDK of version 17 or later. On Debian or Ubuntu, run: sudo apt install default-jdk-headless. Elsewhere, get one from adoptium.net. Then start Graze again.</source>
        <translation>Java 需要 17 或更高版本的 JDK。在 Debian 或 Ubuntu 上请运行：sudo apt install default-jdk-headless。其他系统请从 adoptium.net 获取。然后重新启动 Graze。</translation>
    </message>
    <message>
        <source>This copy of Graze was built without its JavaScript engine, or lacks graze-cli. The manual&apos;s page on installing says what that needs.</source>
        <translation>这份 Graze 在构建时未包含 JavaScript 引擎，或缺少 graze-cli。手册的安装一页说明了所需的条件。</translation>
    </message>
    <message>
        <source>%1 (it fails %2 of %3)</source>
        <extracomment>A group of cases, how many of them are wrong, and how many there are.</extracomment>
        <translation>%1（%3 个中答错 %2 个）</translation>
    </message>
    <message>
        <source>A small change in line %1 and in the places like it makes it right.</source>
        <translation>在第 %1 行及类似之处做一点小改动，它就对了。</translation>
    </message>
    <message>
        <source>One small change in line %1 makes it right.</source>
        <translation>在第 %1 行做一处小改动，它就对了。</translation>
    </message>
    <message>
        <source>With that fixed, and the places like it, it is right in every case.</source>
        <translation>改正此处及类似之处后，它在所有用例中都正确。</translation>
    </message>
    <message>
        <source>With that one change, it is right in every case.</source>
        <translation>只改这一处，它就在所有用例中都正确。</translation>
    </message>
    <message>
        <source>Right in every case.</source>
        <translation>所有用例都正确。</translation>
    </message>
    <message>
        <source>Tabs and spaces are mixed, as in line %1.</source>
        <translation>制表符和空格混用，例如第 %1 行。</translation>
    </message>
    <message>
        <source>Line %1 is indented by %2 and needs to be indented by %3.</source>
        <translation>第 %1 行缩进了 %2 格，应当缩进 %3 格。</translation>
    </message>
    <message>
        <source>Line %1 has a “%2” too many.</source>
        <translation>第 %1 行多了一个“%2”。</translation>
    </message>
    <message>
        <source>In the picture the right answer is a hit, and the function gets it wrong.</source>
        <translation>图中的正确答案是命中，而函数答错了。</translation>
    </message>
    <message>
        <source>In the picture the right answer is a miss, and the function gets it wrong.</source>
        <translation>图中的正确答案是未命中，而函数答错了。</translation>
    </message>
    <message>
        <source>hit is not a function that can be called from outside.</source>
        <translation>hit 不是可以从外部调用的函数。</translation>
    </message>
    <message>
        <source>It needs %1, which is not available here.</source>
        <translation>它需要 %1，但这里没有。</translation>
    </message>
    <message>
        <source>This looks like %1, but it was run as %2.</source>
        <translation>这看起来像 %1，却是按 %2 运行的。</translation>
    </message>
    <message>
        <source>Line %1, outside hit: %2</source>
        <translation>第 %1 行（在 hit 之外）：%2</translation>
    </message>
    <message>
        <source>There is no function called hit.</source>
        <translation>没有名为 hit 的函数。</translation>
    </message>
    <message>
        <source>There is no function called hit, only %1.</source>
        <translation>没有名为 hit 的函数，只有 %1。</translation>
    </message>
    <message>
        <source>It ran too long and was stopped. A loop may be endless, or only too slow.</source>
        <translation>它运行太久，已被停止。可能有死循环，也可能只是循环太慢。</translation>
    </message>
    <message>
        <source>The text around the code was passed over.</source>
        <translation>代码前后的文字已被略过。</translation>
    </message>
    <message>
        <source>Line %1 ends after “return”. The answer must start on that same line.</source>
        <translation>第 %1 行在“return”之后就结束了。答案必须从同一行开始。</translation>
    </message>
    <message>
        <source>From line %1 on, the code has lost its indentation.</source>
        <translation>从第 %1 行起，代码的缩进丢失了。</translation>
    </message>
    <message>
        <source>The first shape has no “%1”. It has: %2.</source>
        <translation>第一个形状没有“%1”。它有：%2。</translation>
    </message>
    <message>
        <source>The second shape has no “%1”. It has: %2.</source>
        <translation>第二个形状没有“%1”。它有：%2。</translation>
    </message>
    <message>
        <source>“Crossing” means that the outlines of the two shapes cross.</source>
        <translation>“交错”是指两个图形的轮廓相互穿过。</translation>
    </message>
    <message>
        <source>“Turned” means that a shape stands at an angle.</source>
        <translation>“旋转”是指图形转了一个角度。</translation>
    </message>
    <message>
        <source>“Special cases” are unusual ones, such as a shared centre, a tiny shape or negative coordinates.</source>
        <translation>“特殊情况”是指不常见的用例，例如中心重合、图形极小或坐标为负。</translation>
    </message>
    <message>
        <source>“Swept” means that b passes through a, or just beside it, within one step.</source>
        <translation>“扫掠”是指 b 在一步之内穿过 a，或紧贴着 a 经过。</translation>
    </message>
    <message>
        <source>With both fixed, it is right in every case.</source>
        <translation>两处都改正后，它在所有用例中都正确。</translation>
    </message>
    <message>
        <source>Graze&apos;s mark is credit for the method or the attempt.</source>
        <translation>Graze 的分数是给方法或尝试的。</translation>
    </message>
    <message>
        <source>Graze&apos;s mark allows for that.</source>
        <translation>Graze 的分数已考虑到这一点。</translation>
    </message>
    <message>
        <source>Graze&apos;s mark goes by its answers for those shapes.</source>
        <translation>Graze 按它对这些图形的回答评分。</translation>
    </message>
    <message>
        <source>Lines %1 and %2 have “%3” where they need “%4”.</source>
        <translation>第 %1 行和第 %2 行的“%3”应为“%4”。</translation>
    </message>
    <message>
        <source>As it stands, it gives no answers.</source>
        <translation>按现在的样子，它给不出答案。</translation>
    </message>
    <message>
        <source>Places where the function raises an error are not shaded.</source>
        <translation>函数出错之处不加阴影。</translation>
    </message>
</context>
<context>
    <name>Thumbnail</name>
    <message>
        <source>Cannot be opened</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>Never fires</source>
        <translation>从不发射</translation>
    </message>
    <message>
        <source>Stops at a limit</source>
        <translation>因超限而中止</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Live bodies, peak %L1</source>
        <translation>存活物体，峰值 %L1</translation>
    </message>
    <message>
        <source>M</source>
        <comment>mute</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>S</source>
        <comment>solo</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>从 %1 起</translation>
    </message>
    <message>
        <source>%1  “%2”</source>
        <translation>%1  “%2”</translation>
    </message>
    <message>
        <source>%1 after “%2”</source>
        <translation>“%2”之后 %1</translation>
    </message>
    <message>
        <source>%1, mirrored</source>
        <translation>%1，镜像</translation>
    </message>
    <message>
        <source>Difficulty for models, %1</source>
        <translation>模型难度评分 %1</translation>
    </message>
    <message>
        <source>Difficulty for models</source>
        <translation>模型难度评分</translation>
    </message>
    <message>
        <source>A spike: %1, with %2 around it. Click to look into it.</source>
        <translation>难度尖峰：%1，周围为 %2。点击查看。</translation>
    </message>
    <message>
        <source>Difficulty %1 here, for models that have not been fitted to people.</source>
        <translation>此处评分为 %1，来自未按真人校准的模型。</translation>
    </message>
    <message>
        <source>Show the difficulty panel</source>
        <translation>显示难度评分面板</translation>
    </message>
    <message>
        <source>clips: %L1</source>
        <translation>%L1 个片段</translation>
    </message>
    <message>
        <source>every %1 s</source>
        <translation>每 %1 s</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1. Double-click to fold or unfold it; F2 renames it.</source>
        <translation>%1。双击可折叠或展开；按 F2 重命名。</translation>
    </message>
    <message>
        <source>ground to %L1 px/s</source>
        <translation>地面速度变为 %L1 px/s</translation>
    </message>
    <message>
        <source>%1, on “%2”</source>
        <translation>%1，沿“%2”</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>when %1, from %2</source>
        <translation>从 %2 起，当 %1 时</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>在 %1</translation>
    </message>
    <message>
        <source>%1, over %2</source>
        <translation>%1，用时 %2</translation>
    </message>
    <message>
        <source>Ground speed</source>
        <translation>地面速度</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>%1 px/s</source>
        <translation>%1 px/s</translation>
    </message>
    <message>
        <source>%1 at the playhead. In this preview it goes from %2 to %3.</source>
        <translation>播放头处的%1。在这次预览中，它介于 %2 和 %3 之间。</translation>
    </message>
    <message>
        <source>%1 is %2 at %3.</source>
        <translation>%1在 %3 时为 %2。</translation>
    </message>
    <message>
        <source>Analysis, difficulty %1</source>
        <translation>分析，难度评分 %1</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>%1, music “%2”</source>
        <translation>%1，音乐“%2”</translation>
    </message>
    <message>
        <source>%1, lines: %L2</source>
        <translation>%1，台词：%L2</translation>
    </message>
</context>
<context>
    <name>Tune</name>
    <message>
        <source>the target is out of reach in this range</source>
        <translation>在此范围内无法达到目标</translation>
    </message>
    <message>
        <source>the constant does not move the difficulty in this range, so other targets are out of reach</source>
        <translation>在此范围内该常量不影响难度评分，因此无法达到其他目标</translation>
    </message>
    <message>
        <source>the constant does not move the difficulty steadily: it both rises and falls in this range</source>
        <translation>该常量对难度评分的影响不稳定：在此范围内有升有降</translation>
    </message>
    <message>
        <source>the difficulty does not move steadily: it jumps over the target</source>
        <translation>难度评分的变化不平稳：它跳过了目标</translation>
    </message>
</context>
<context>
    <name>Unit</name>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/s</translation>
    </message>
    <message>
        <source>px/s²</source>
        <translation>px/s²</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>steps/s</source>
        <translation>步/秒</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>赫兹</translation>
    </message>
    <message>
        <source>semitones</source>
        <translation>半音</translation>
    </message>
    <message>
        <source>semitones/s</source>
        <translation>半音/秒</translation>
    </message>
</context>
<context>
    <name>Variable</name>
    <message>
        <source>the difficulty, from 0 to 1</source>
        <translation>难度，从 0 到 1</translation>
    </message>
    <message>
        <source>seconds since the emitter started</source>
        <translation>发射器启动以来的秒数</translation>
    </message>
    <message>
        <source>which volley, from 0</source>
        <translation>第几波，从 0 起</translation>
    </message>
    <message>
        <source>the player&apos;s power</source>
        <translation>玩家的火力</translation>
    </message>
    <message>
        <source>the volley&apos;s count</source>
        <translation>这一波的数量</translation>
    </message>
    <message>
        <source>the volley&apos;s layers</source>
        <translation>这一波的层数</translation>
    </message>
    <message>
        <source>which body of the volley, from 0</source>
        <translation>这一波中的第几个物体，从 0 起</translation>
    </message>
    <message>
        <source>which layer of its stack, from 0</source>
        <translation>叠层中的第几层，从 0 起</translation>
    </message>
    <message>
        <source>from the emitter to where the body starts</source>
        <translation>从发射器到物体出发点的距离</translation>
    </message>
    <message>
        <source>1 while the player focuses (Shift is held), else 0</source>
        <translation>玩家处于低速模式（按住 Shift）时为 1，否则为 0</translation>
    </message>
</context>
<context>
    <name>WallTool</name>
    <message>
        <source>Draw Wall</source>
        <translation>绘制墙</translation>
    </message>
    <message>
        <source>Move Wall</source>
        <translation>移动墙</translation>
    </message>
    <message>
        <source>Reshape Wall</source>
        <translation>调整墙的形状</translation>
    </message>
    <message>
        <source>%1 × %2 at %3, %4</source>
        <translation>%1 × %2，位于 %3, %4</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>the course has no lessons</source>
        <translation>这个课程里还没有课</translation>
    </message>
    <message>
        <source>This page needs JavaScript and WebAssembly, in a browser from 2023 or later.</source>
        <translation>本网页需要 JavaScript 和 WebAssembly，请使用 2023 年或之后的浏览器。</translation>
    </message>
    <message>
        <source>this replay does not verify, so the page shows another run than was recorded, and says so: %1</source>
        <translation>这个回放未通过校验，因此页面显示的不是当时录下的那一局，页面上也会说明：%1</translation>
    </message>
    <message>
        <source>this copy of Graze lacks %2, which goes into its exports for the web. To build it, run ./dev page in Graze&apos;s source folder, which lists what it needs. Or copy that file from a package of the same version of Graze into %1</source>
        <translation>这份 Graze 缺少导出网页时要用的 %2。要构建它，请在 Graze 的源码文件夹中运行 ./dev page，它会列出所需的东西。也可以从同版本的 Graze 安装包中把该文件复制到 %1</translation>
    </message>
    <message>
        <source>there is no exercise in it to give a score for</source>
        <translation>其中没有可以给分的练习</translation>
    </message>
    <message>
        <source>the game cannot be exported while %1 is missing or cannot be read</source>
        <translation>%1 缺失或无法读取，因此无法导出游戏</translation>
    </message>
    <message>
        <source>the game has more than %1 MB of pictures, sounds and fonts, which is too much for one HTML file. Export it as a zip</source>
        <translation>游戏的图片、声音和字体超过 %1 MB，单个 HTML 文件容纳不下。请导出为 zip</translation>
    </message>
    <message>
        <source>the game has more than %1 pictures, sounds and fonts, which is too many for itch.io. Join small pictures into sprite sheets</source>
        <translation>游戏的图片、声音和字体超过 %1 个，超出了 itch.io 的限制。请把小图片合并为精灵图集</translation>
    </message>
    <message>
        <source>the game has more than %1 MB of pictures, sounds and fonts, which is too much for itch.io</source>
        <translation>游戏的图片、声音和字体超过 %1 MB，超出了 itch.io 的限制</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Room, tightest %1 px</source>
        <translation>余量，最小 %1 px</translation>
    </message>
    <message>
        <source>Room on the route</source>
        <translation>路线上的余量</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Too much work to finish.</source>
        <translation>计算量过大，无法完成。</translation>
    </message>
    <message>
        <source>Working: %1 %</source>
        <translation>正在计算：%1%</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>等待中…</translation>
    </message>
    <message>
        <source>Looking for a route: %1 %</source>
        <translation>正在寻找路线：%1%</translation>
    </message>
    <message>
        <source>Not analysed yet</source>
        <translation>尚未分析</translation>
    </message>
    <message>
        <source>Survivable</source>
        <translation>可无伤通过</translation>
    </message>
    <message>
        <source>Impossible by %1</source>
        <translation>无解：%1 内必中弹</translation>
    </message>
    <message>
        <source>Unknown: the run stops</source>
        <translation>未知：运行中止</translation>
    </message>
    <message>
        <source>Unknown: longest route %1</source>
        <translation>未知：最长路线 %1</translation>
    </message>
    <message>
        <source>Can this be played without a single hit, and without firing?</source>
        <translation>能否不射击、一次也不中弹地通过？</translation>
    </message>
    <message>
        <source>With seed %1, a route lasts %2 with no hit and no firing.</source>
        <translation>种子为 %1 时，有一条路线不中弹、不射击即可坚持 %2。</translation>
    </message>
    <message>
        <source>Proved for seed %1: whatever the keys, the player has been hit by then. The longest route found lasts %2.</source>
        <translation>已对种子 %1 证明：无论如何按键，自机到那时都已中弹。找到的最长路线可坚持 %2。</translation>
    </message>
    <message>
        <source>With seed %1, a search of %L2 s found no route for %3, and there is no proof that none exists.</source>
        <translation>种子为 %1 时，搜索 %L2 秒仍未找到能坚持 %3 的路线，也未能证明这样的路线不存在。</translation>
    </message>
    <message>
        <source>A proof cannot count bodies that depend on the player.</source>
        <translation>证明无法计入依赖于自机的物体。</translation>
    </message>
    <message>
        <source>The weapon might clear a way.</source>
        <translation>武器或许能打开一条通路。</translation>
    </message>
    <message>
        <source>Nothing comes within %L1 px of the route.</source>
        <translation>路线周围 %L1 px 内没有任何物体。</translation>
    </message>
    <message>
        <source>Tightest: %1 px at %2</source>
        <translation>最险处：%1 px，在 %2</translation>
    </message>
    <message>
        <source>None of %L1 spots, %L2 px apart.</source>
        <translation>%L1 个位置（间隔 %L2 px）中没有安全点。</translation>
    </message>
    <message>
        <source>%L1 of %L2 spots, %L3 px apart, are never hit.</source>
        <translation>%L2 个位置（间隔 %L3 px）中，有 %L1 个从不中弹。</translation>
    </message>
    <message>
        <source>Where an unhurt player can be at the playhead.</source>
        <translation>在播放头所在时刻，无伤的自机可能到达的位置。</translation>
    </message>
    <message>
        <source>From %1 on, some bodies depend on the player. They are left out, so the true region is smaller.</source>
        <translation>从 %1 起，有些物体依赖于自机。它们未被计入，因此实际区域更小。</translation>
    </message>
    <message>
        <source>No unhurt player can be outside it at the playhead.</source>
        <translation>在播放头所在时刻，无伤的自机不可能位于此区域之外。</translation>
    </message>
    <message>
        <source>Room, over %L1 px</source>
        <translation>余量，超过 %L1 px</translation>
    </message>
    <message>
        <source>It stays unhurt for only %1.</source>
        <translation>它只能无伤坚持 %1。</translation>
    </message>
    <message>
        <source>Tightest so far: %1 px at %2</source>
        <translation>目前最险：%2 时余量 %1 px</translation>
    </message>
    <message>
        <source>The first %1 are survivable</source>
        <translation>前 %1可无伤通过</translation>
    </message>
    <message>
        <source>Points might win the game sooner.</source>
        <translation>得分也许能提前获胜。</translation>
    </message>
    <message>
        <source>With seed %1, a route clears the stage in %2 with no hit and no bomb, holding fire.</source>
        <translation>种子为 %1 时，有一条路线按住射击，用 %2 通关，不中弹也不用炸弹。</translation>
    </message>
    <message>
        <source>With seed %1, a route clears the stage in %2 with no hit and no firing.</source>
        <translation>种子为 %1 时，有一条路线用 %2 通关，不中弹也不射击。</translation>
    </message>
    <message>
        <source>With seed %1, a search of %L2 s found no route that clears the stage, and there is no proof that none exists.</source>
        <translation>种子为 %1 时，搜索 %L2 秒没有找到能通关的路线，也没有证明这样的路线不存在。</translation>
    </message>
    <message>
        <source>A bomb might clear a way.</source>
        <translation>炸弹也许能开出一条路。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>With seed %1, a route gets from %2 to %3 with no hit and no firing. It is shielded until then.</source>
        <translation>种子为 %1 时，有一条路线从 %2 到 %3 不中弹也不射击。此前玩家处于无敌状态。</translation>
    </message>
    <message>
        <source>With seed %1, a route stays unhurt for %2 without clearing the stage. The search gave up there, so the rest is left out.</source>
        <translation>种子为 %1 时，有一条路线在 %2 内未受伤，但没有通关。搜索到此为止，其余部分未计入。</translation>
    </message>
    <message>
        <source>There was time to work it out only up to %1.</source>
        <translation>时间只够算到 %1。</translation>
    </message>
    <message>
        <source>Each stage has its own verdict</source>
        <translation>每个关卡各有结论</translation>
    </message>
    <message>
        <source>Open a stage, or choose Run › Check the Whole Game.</source>
        <translation>请打开一个关卡，或选择 运行 › 检查整个游戏。</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Answer key: collision worksheet %1</source>
        <translation>参考答案：碰撞练习卷 %1</translation>
    </message>
    <message>
        <source>Collision worksheet %1</source>
        <translation>碰撞练习卷 %1</translation>
    </message>
    <message>
        <source>-answers</source>
        <translation>-答案</translation>
    </message>
    <message>
        <source>Name: ______________________</source>
        <translation>姓名：______________________</translation>
    </message>
    <message>
        <source>Decide by calculation whether the shapes are apart, touching or overlapping. y points down.</source>
        <translation>通过计算，判断两个图形是分离、接触还是重叠。y 轴向下。</translation>
    </message>
    <message>
        <source>the box from %1 to %2</source>
        <translation>以 %1 和 %2 为对角顶点的矩形</translation>
    </message>
    <message>
        <source>the triangle %1, %2, %3</source>
        <translation>以 %1、%2、%3 为顶点的三角形</translation>
    </message>
    <message>
        <source>the point %1</source>
        <translation>点 %1</translation>
    </message>
    <message>
        <source>the circle of radius %1 around %2</source>
        <translation>以 %2 为圆心、半径为 %1 的圆</translation>
    </message>
    <message>
        <source>%1. A is %2.
B is %3.</source>
        <translation>%1. A 是%2。
B 是%3。</translation>
    </message>
    <message>
        <source>☐ apart      ☐ touching      ☐ overlapping</source>
        <translation>☐ 分离      ☐ 接触      ☐ 重叠</translation>
    </message>
    <message>
        <source>the segment from %1 to %2</source>
        <translation>以 %1 和 %2 为端点的线段</translation>
    </message>
    <message>
        <source>It then moves by %1.</source>
        <translation>随后它按向量 %1 平移。</translation>
    </message>
    <message>
        <source>Decide for all that B covers on its way.</source>
        <translation>请按 B 沿途扫过的整个区域来判断。</translation>
    </message>
    <message>
        <source>Segments that cross count as overlapping.</source>
        <translation>线段相交算作重叠。</translation>
    </message>
    <message>
        <source>A point on the border counts as touching.</source>
        <translation>点在边界上算作接触。</translation>
    </message>
    <message>
        <source>Your working</source>
        <translation>解答过程</translation>
    </message>
    <message>
        <source>On its way it covers %1, so test that.</source>
        <translation>它沿途扫过的区域是%1，所以检测这个区域即可。</translation>
    </message>
    <message>
        <source>Two circles</source>
        <translation>两个圆</translation>
    </message>
    <message>
        <source>Two boxes</source>
        <translation>两个矩形</translation>
    </message>
    <message>
        <source>A point in a box</source>
        <translation>点与矩形</translation>
    </message>
    <message>
        <source>A circle and a box</source>
        <translation>圆与矩形</translation>
    </message>
    <message>
        <source>A point in a triangle</source>
        <translation>三角形内的点</translation>
    </message>
    <message>
        <source>Two segments</source>
        <translation>两条线段</translation>
    </message>
    <message>
        <source>Separating axes</source>
        <translation>分离轴</translation>
    </message>
    <message>
        <source>A swept box</source>
        <translation>矩形的扫掠</translation>
    </message>
    <message>
        <source>1: whole numbers from 0 to 24</source>
        <translation>1：0 到 24 的整数</translation>
    </message>
    <message>
        <source>2: negative numbers too</source>
        <translation>2：含负数</translation>
    </message>
    <message>
        <source>3: negative numbers and halves</source>
        <translation>3：含负数和半整数</translation>
    </message>
</context>
<context>
    <name>graze::AnswerPane</name>
    <message>
        <source>This st&amp;udent</source>
        <translation>这名学生(&amp;U)</translation>
    </message>
    <message>
        <source>Use Gra&amp;ze&apos;s Mark</source>
        <translation>使用 Graze 的分数(&amp;Z)</translation>
    </message>
    <message>
        <source>The student&apos;s code</source>
        <translation>学生的代码</translation>
    </message>
    <message>
        <source>A case that it gets wrong</source>
        <translation>它答错的一个用例</translation>
    </message>
    <message>
        <source>Confirm and Go O&amp;n</source>
        <translation>确认并继续(&amp;N)</translation>
    </message>
    <message>
        <source>Keeps this mark, and shows the next answer to review</source>
        <translation>保留此分数，并显示下一份待复核的解答</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>The student reads this in the feedback</source>
        <translation>学生会在反馈中看到这段话</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>评分(&amp;M)</translation>
    </message>
    <message>
        <source>For</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>C&amp;omment</source>
        <translation>评语(&amp;O)</translation>
    </message>
    <message>
        <source>No answer was found, but the student sent other files. See the Files tab.</source>
        <translation>未找到解答，但该学生发来了其他文件。请查看“文件”选项卡。</translation>
    </message>
    <message>
        <source>No answer was found.</source>
        <translation>未找到解答。</translation>
    </message>
    <message>
        <source>This file was saved under the name “%1”.</source>
        <translation>此文件是以“%1”的名义保存的。</translation>
    </message>
    <message>
        <source>All %1 that behave ali&amp;ke</source>
        <translation>行为相同的全部 %1 份(&amp;K)</translation>
    </message>
    <message>
        <source>Graze gives %1.</source>
        <translation>Graze 给 %1 分。</translation>
    </message>
    <message>
        <source>New code has come since you marked it.</source>
        <translation>你评分之后又收到了新代码。</translation>
    </message>
    <message>
        <source>Your mark.</source>
        <translation>你给的分数。</translation>
    </message>
    <message>
        <source>Your mark for the group.</source>
        <translation>你给该分组的分数。</translation>
    </message>
    <message>
        <source>To review.</source>
        <translation>待复核。</translation>
    </message>
</context>
<context>
    <name>graze::AssignmentsEditor</name>
    <message>
        <source>Set a Variable</source>
        <translation>设置变量</translation>
    </message>
    <message>
        <source>New variable…</source>
        <translation>新建变量…</translation>
    </message>
    <message>
        <source>Variable %1</source>
        <translation>变量 %1</translation>
    </message>
    <message>
        <source>Usual changes to variable %1</source>
        <translation>变量 %1 的常用变化</translation>
    </message>
    <message>
        <source>Do not set variable %1</source>
        <translation>不设置变量 %1</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>值 %1</translation>
    </message>
    <message>
        <source>to</source>
        <translation>为</translation>
    </message>
    <message>
        <source>Count up</source>
        <translation>递增</translation>
    </message>
    <message>
        <source>Count down</source>
        <translation>递减</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Rise steadily</source>
        <translation>匀速上升</translation>
    </message>
    <message>
        <source>Fall steadily</source>
        <translation>匀速下降</translation>
    </message>
    <message>
        <source>Note the time</source>
        <translation>记下时间</translation>
    </message>
    <message>
        <source>Run out after a pause</source>
        <translation>中断一段时间后重置</translation>
    </message>
    <message>
        <source>Add Trigger</source>
        <translation>添加触发器</translation>
    </message>
    <message>
        <source>New Variable</source>
        <translation>新建变量</translation>
    </message>
    <message>
        <source>Its name in formulas:</source>
        <translation>它在公式中的名称：</translation>
    </message>
</context>
<context>
    <name>graze::BaseDocument</name>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
    </message>
</context>
<context>
    <name>graze::Bookmark</name>
    <message>
        <source>Keep the Changes</source>
        <translation>保留更改</translation>
    </message>
    <message>
        <source>Add a Lesson</source>
        <translation>添加一课</translation>
    </message>
</context>
<context>
    <name>graze::CodePanel</name>
    <message>
        <source>The test as code</source>
        <translation>检测的代码</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>复制代码</translation>
    </message>
    <message>
        <source>Listing</source>
        <translation>代码清单</translation>
    </message>
</context>
<context>
    <name>graze::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>输入命令名称的一部分</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>没有匹配的命令。</translation>
    </message>
</context>
<context>
    <name>graze::ConditionEditor</name>
    <message>
        <source>%1: usual conditions</source>
        <translation>%1：常用条件</translation>
    </message>
    <message>
        <source>&amp;And</source>
        <translation>并且(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Or</source>
        <translation>或者(&amp;O)</translation>
    </message>
</context>
<context>
    <name>graze::ConstantSliders</name>
    <message>
        <source>All constants</source>
        <translation>所有常量</translation>
    </message>
</context>
<context>
    <name>graze::CourseActions</name>
    <message>
        <source>&amp;New Course…</source>
        <translation>新建课程(&amp;N)…</translation>
    </message>
    <message>
        <source>My course</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>&amp;Arrange the Course…</source>
        <translation>编排课程(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Keep This Scene&apos;s Changes in the Course</source>
        <translation>将此场景的更改保留到课程中(&amp;K)</translation>
    </message>
    <message>
        <source>The course now has the scene as it is here. Save the course to keep it.</source>
        <translation>课程中的这个场景已更新为现在的样子。保存课程后才会写入文件。</translation>
    </message>
    <message>
        <source>&amp;Save the Course</source>
        <translation>保存课程(&amp;S)</translation>
    </message>
    <message>
        <source>Hand &amp;Out…</source>
        <translation>分发(&amp;O)…</translation>
    </message>
    <message>
        <source>Save This Scene by &amp;Itself…</source>
        <translation>单独保存此场景(&amp;I)…</translation>
    </message>
    <message>
        <source>Hand Out</source>
        <translation>分发</translation>
    </message>
    <message>
        <source>&amp;Leave Them Out</source>
        <translation>去掉(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Include Them</source>
        <translation>保留(&amp;I)</translation>
    </message>
    <message>
        <source>-students</source>
        <translation>-学生版</translation>
    </message>
    <message>
        <source>Courses (*.json)</source>
        <translation>课程 (*.json)</translation>
    </message>
    <message>
        <source>The copy was not written.</source>
        <translation>副本未写入。</translation>
    </message>
    <message>
        <source>That is the course&apos;s own file. Choose another name.</source>
        <translation>这是课程本身的文件。请换一个文件名。</translation>
    </message>
    <message>
        <source>Wrote the students&apos; copy as %1</source>
        <translation>学生版已保存为 %1</translation>
    </message>
    <message>
        <source>&amp;Mark Homework…</source>
        <translation>批改作业(&amp;M)…</translation>
    </message>
    <message>
        <source>This writes a copy of the course that students open in Graze. Leave out the lessons&apos; answers, your code in Your Test, and the listings that solve the homework?</source>
        <translation>这会写出一份供学生在 Graze 中打开的课程副本。要去掉各课目的答案、你在“你的检测”中的代码，以及能解出作业的示例代码吗？</translation>
    </message>
</context>
<context>
    <name>graze::CourseDialog</name>
    <message>
        <source>Arrange the Course</source>
        <translation>编排课程</translation>
    </message>
    <message>
        <source>Built-in lessons</source>
        <translation>内置课目</translation>
    </message>
    <message>
        <source>Lessons of the course</source>
        <translation>本课程的课目</translation>
    </message>
    <message>
        <source>Title of the course</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Built-in lessons</source>
        <translation>内置课目(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Add the Selected Lessons</source>
        <translation>添加所选课目(&amp;A)</translation>
    </message>
    <message>
        <source>Add the Scene on Sho&amp;w</source>
        <translation>添加当前显示的场景(&amp;W)</translation>
    </message>
    <message>
        <source>Add Scene &amp;Files…</source>
        <translation>添加场景文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>&amp;Lessons of the course, in order</source>
        <translation>本课程的课目，按顺序排列(&amp;L)</translation>
    </message>
    <message>
        <source>Your own scene, kept in the course&apos;s file</source>
        <translation>你自己的场景，保存在课程文件中</translation>
    </message>
    <message>
        <source>A built-in lesson, shown in the reader&apos;s language</source>
        <translation>内置的一课，以读者所用的语言显示</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>没有添加任何内容。</translation>
    </message>
    <message>
        <source>A course holds at most %1 lessons.</source>
        <translation>一门课程最多包含 %1 课。</translation>
    </message>
    <message>
        <source>Add a Lesson</source>
        <translation>添加一课</translation>
    </message>
    <message>
        <source>Add Scene Files</source>
        <translation>添加场景文件</translation>
    </message>
    <message>
        <source>Lab scenes (*.json)</source>
        <translation>实验室场景 (*.json)</translation>
    </message>
    <message>
        <source>Reading the scenes…</source>
        <translation>正在读取场景…</translation>
    </message>
    <message>
        <source>Move a Lesson</source>
        <translation>移动一课</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>布置</translation>
    </message>
    <message>
        <source>Tick a lesson to assign its exercise as homework. One with no box has no exercise.</source>
        <translation>勾选课目即可把它的练习布置为作业。没有复选框的课目没有练习。</translation>
    </message>
</context>
<context>
    <name>graze::CourseDocument</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>graze::CurveDialog</name>
    <message>
        <source>Over</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Curve for %1</source>
        <translation>%1的曲线</translation>
    </message>
    <message>
        <source>Add a point after this one</source>
        <translation>在此点之后添加一点</translation>
    </message>
    <message>
        <source>Remove this point</source>
        <translation>删除此点</translation>
    </message>
    <message>
        <source>Drag a point, click to add one, or right-click to remove it. Space chooses the next point, and the arrow keys move it.</source>
        <translation>拖动点可移动它，单击可添加一点，右击可删除。空格键选择下一点，方向键移动它。</translation>
    </message>
    <message>
        <source>At</source>
        <translation>位置</translation>
    </message>
</context>
<context>
    <name>graze::CurveGraph</name>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
</context>
<context>
    <name>graze::DesignView</name>
    <message>
        <source>Design canvas</source>
        <translation>设计画布</translation>
    </message>
    <message>
        <source>Stand-in: drag to test aimed patterns</source>
        <translation>替身：拖动以测试自机狙弹幕</translation>
    </message>
    <message>
        <source>Drag Handle</source>
        <translation>拖动手柄</translation>
    </message>
    <message>
        <source>&amp;Draw Walls</source>
        <translation>绘制墙(&amp;D)</translation>
    </message>
    <message>
        <source>Add Walls</source>
        <translation>添加墙</translation>
    </message>
    <message>
        <source>Drag from one corner of a wall to the other. Esc ends this.</source>
        <translation>从墙的一角拖到对角。按 Esc 结束。</translation>
    </message>
    <message>
        <source>P&amp;ut on the Ground</source>
        <translation>放到地面上(&amp;U)</translation>
    </message>
    <message>
        <source>Walls Around t&amp;he Canvas</source>
        <translation>在画布四周加墙(&amp;H)</translation>
    </message>
</context>
<context>
    <name>graze::DifficultyPanel</name>
    <message>
        <source>Tu&amp;ne the Difficulty…</source>
        <translation>调校难度(&amp;N)…</translation>
    </message>
    <message>
        <source>Compare with Real Players…</source>
        <translation>与真人玩家对比…</translation>
    </message>
    <message>
        <source>A Folder of Replays</source>
        <translation>回放文件夹</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>难度尖峰</translation>
    </message>
    <message>
        <source>Forget Them</source>
        <translation>清除回放</translation>
    </message>
    <message>
        <source>The modelled players</source>
        <translation>模拟玩家</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>调校…</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Where they are hit</source>
        <translation>中弹位置</translation>
    </message>
    <message>
        <source>Real players</source>
        <translation>真人玩家</translation>
    </message>
    <message>
        <source>They fire and collect, but never bomb and learn nothing. They have not been fitted to people: use them to compare.</source>
        <translation>它们会射击和拾取，但不用炸弹，也不会学习。它们未按真人校准，请用于比较。</translation>
    </message>
    <message>
        <source>How often modelled players are hit, with a close call as part of a hit: 6 is about once a minute, and each point doubles it. The models have not been fitted to people.</source>
        <translation>模拟玩家中弹的频率，险些中弹也按部分计入：6 约为每分钟一次，每加 1 频率翻倍。这些模型未按真人校准。</translation>
    </message>
    <message>
        <source>The models are playing…</source>
        <translation>模型正在游玩…</translation>
    </message>
    <message>
        <source>Sharpening: %1 %</source>
        <translation>细化中：%1%</translation>
    </message>
    <message>
        <source>From %L1 runs</source>
        <translation>基于 %L1 局</translation>
    </message>
    <message>
        <source>No model gets there.</source>
        <translation>没有模型到达此处。</translation>
    </message>
    <message>
        <source>Playing the replays through…</source>
        <translation>正在运行回放…</translation>
    </message>
    <message>
        <source>Drop a folder of replays here to see where people were hit, beside the models.</source>
        <translation>把回放文件夹拖到这里，即可对照模型查看真人的中弹位置。</translation>
    </message>
    <message>
        <source>There is no replay of this game there.</source>
        <translation>那里没有本游戏的回放。</translation>
    </message>
    <message>
        <source>Replays: %L1, with %L2 on this level. Their hits here: %L3, shown as crosses.</source>
        <translation>回放 %L1 个，其中本等级 %L2 个。在此中弹 %L3 次，以叉号显示。</translation>
    </message>
    <message>
        <source>Hits a minute: %L1.</source>
        <translation>每分钟中弹 %L1 次。</translation>
    </message>
    <message>
        <source>Recorded before an edit: %L1.</source>
        <translation>有 %L1 个录制于修改之前。</translation>
    </message>
    <message>
        <source>Files left out: %L1.</source>
        <translation>略过了 %L1 个文件。</translation>
    </message>
    <message>
        <source>Spike</source>
        <translation>尖峰</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Around it</source>
        <translation>周围</translation>
    </message>
    <message>
        <source>%L1 to %L2 s</source>
        <translation>%L1 至 %L2 秒</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1: click to go there.</source>
        <translation>%1：点击前往。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度评分</translation>
    </message>
    <message>
        <source>Hits a minute</source>
        <translation>每分钟中弹</translation>
    </message>
    <message>
        <source>Unhurt</source>
        <translation>无伤</translation>
    </message>
    <message>
        <source>It reacts %L1 s late, looks %L2 s ahead, follows %L3 bodies and errs by up to %L4 px.</source>
        <translation>反应延迟 %L1 秒，预判 %L2 秒，同时关注 %L3 个物体，误差最多 %L4 像素。</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Never hit in %L1 of %L2 runs.</source>
        <translation>%L2 局中有 %L1 局未中弹。</translation>
    </message>
    <message>
        <source>Check the Whole Game…</source>
        <translation>检查整个游戏…</translation>
    </message>
    <message>
        <source>Each stage has its own figure.</source>
        <translation>每个关卡各有自己的数字。</translation>
    </message>
</context>
<context>
    <name>graze::Docks</name>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>图库</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>公平性</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>&amp;Unlock the Panels</source>
        <translation>解锁面板(&amp;U)</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度评分</translation>
    </message>
    <message>
        <source>Ca&amp;nvas Only</source>
        <translation>只显示画布(&amp;N)</translation>
    </message>
</context>
<context>
    <name>graze::Document</name>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1“%2”</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>第 %1 阶段</translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation>墙 %1</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
    </message>
</context>
<context>
    <name>graze::ExportDialog</name>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>From</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>To</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Smoothness</source>
        <translation>流畅度</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>&amp;Hitboxes</source>
        <translation>判定框(&amp;H)</translation>
    </message>
    <message>
        <source>The &amp;player</source>
        <translation>自机(&amp;P)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>Looping GIF</source>
        <translation>循环 GIF</translation>
    </message>
    <message>
        <source>%1 frames a second</source>
        <translation>每秒 %1 帧</translation>
    </message>
    <message>
        <source>%1 × %2 px</source>
        <translation>%1 × %2 px</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Progress of the export</source>
        <translation>导出进度</translation>
    </message>
    <message>
        <source>An animation must end after it starts, and within %1 s.</source>
        <translation>动画的结束时间必须晚于开始时间，且时长不超过 %1 秒。</translation>
    </message>
    <message>
        <source>The picture was not exported.</source>
        <translation>图片未导出。</translation>
    </message>
    <message>
        <source>Picture at</source>
        <translation>画面时刻</translation>
    </message>
    <message>
        <source>&amp;Score, time, announcements and dialogue</source>
        <translation>得分、时间、公告和对话(&amp;S)</translation>
    </message>
    <message>
        <source>MP4 video with sound</source>
        <translation>MP4 视频（含声音）</translation>
    </message>
    <message>
        <source>WebM video with sound</source>
        <translation>WebM 视频（含声音）</translation>
    </message>
    <message>
        <source>This cannot be exported: %1.</source>
        <translation>无法导出：%1。</translation>
    </message>
</context>
<context>
    <name>graze::FairnessPanel</name>
    <message>
        <source>&amp;Watch the Route</source>
        <translation>观看路线(&amp;W)</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Ti&amp;ghtest Moment</source>
        <translation>最险时刻(&amp;G)</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Save the Ro&amp;ute…</source>
        <translation>保存路线(&amp;U)…</translation>
    </message>
    <message>
        <source>Search Longer</source>
        <translation>延长搜索</translation>
    </message>
    <message>
        <source>The best route found</source>
        <translation>找到的最佳路线</translation>
    </message>
    <message>
        <source>The stand-in follows it</source>
        <translation>替身沿路线移动</translation>
    </message>
    <message>
        <source>Aimed bodies then fly as they do for the route, and you can scrub through it.</source>
        <translation>这样，自机狙会按该路线的情形飞行，你可以拖动播放头查看。</translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation>画布上显示</translation>
    </message>
    <message>
        <source>The route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Safe to stand still</source>
        <translation>安全点</translation>
    </message>
    <message>
        <source>Still reachable</source>
        <translation>仍可到达</translation>
    </message>
    <message>
        <source>Ask about all %L1 s</source>
        <translation>分析全部 %L1 秒</translation>
    </message>
</context>
<context>
    <name>graze::FieldRow</name>
    <message>
        <source>Reset %1 to its default</source>
        <translation>将%1重置为默认值</translation>
    </message>
    <message>
        <source>The selected parts differ here. Give them all this value.</source>
        <translation>所选各项在此处不同。把它们都设为这个值。</translation>
    </message>
    <message>
        <source>%1
Alt+Enter opens the formula editor.</source>
        <translation>%1
Alt+Enter 打开公式编辑器。</translation>
    </message>
    <message>
        <source>Take %1 from the player again</source>
        <translation>让%1重新跟随自机</translation>
    </message>
</context>
<context>
    <name>graze::FileActions</name>
    <message>
        <source>More problems: %1. graze-cli check lists them.</source>
        <translation>另有 %1 个问题。可用 graze-cli check 列出。</translation>
    </message>
    <message>
        <source>bullet</source>
        <translation>子弹</translation>
    </message>
    <message>
        <source>emitter</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Pattern</source>
        <translation>新建弹幕(&amp;N)</translation>
    </message>
    <message>
        <source>New S&amp;cene</source>
        <translation>新建场景(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>“%1” was not opened.</source>
        <translation>未能打开“%1”。</translation>
    </message>
    <message>
        <source>Unfinished BulletML</source>
        <translation>未完成的 BulletML</translation>
    </message>
    <message>
        <source>Some BulletML that you typed has errors, so it is not in the profile. Discard that text?</source>
        <translation>你输入的部分 BulletML 有错误，因此没有写入配置。要放弃这些文本吗？</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Profiles (*.json)</source>
        <translation>配置 (*.json)</translation>
    </message>
    <message>
        <source>Lab scenes (*.json)</source>
        <translation>实验室场景 (*.json)</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>保存回放</translation>
    </message>
    <message>
        <source>Replays (*.json)</source>
        <translation>回放 (*.json)</translation>
    </message>
    <message>
        <source>Saved %1, with the last BulletML that had no errors</source>
        <translation>已保存 %1，其中的 BulletML 为最近一次没有错误的版本</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>最近打开(&amp;T)</translation>
    </message>
    <message>
        <source>%1  (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>File Changed</source>
        <translation>文件已更改</translation>
    </message>
    <message>
        <source>“%1” has changes from another program that are not in this window. Saving over it loses them.</source>
        <translation>“%1”中有其他程序所做的更改，而此窗口中没有。覆盖保存会丢失这些更改。</translation>
    </message>
    <message>
        <source>Save &amp;Over It</source>
        <translation>覆盖保存(&amp;O)</translation>
    </message>
    <message>
        <source>“%1” was not saved. Your work is still open, and nothing on disk was changed.</source>
        <translation>未能保存“%1”。你的内容仍然打开着，磁盘上没有任何改动。</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>正在打开“%1”…</translation>
    </message>
    <message>
        <source>File Has Comments</source>
        <translation>文件含有注释</translation>
    </message>
    <message>
        <source>“%1” has comments, which Graze does not write. Saving over it drops them.</source>
        <translation>“%1”含有注释，而 Graze 不会写出注释。覆盖保存会丢弃它们。</translation>
    </message>
    <message>
        <source>Saving “%1”…</source>
        <translation>正在保存“%1”…</translation>
    </message>
    <message>
        <source>Profiles, replays, lab scenes, courses and BulletML (*.json *.xml *.bml *.bulletml);;All files (*)</source>
        <translation>配置、回放、实验室场景、课程和 BulletML (*.json *.xml *.bml *.bulletml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Keep the changes to “%1” in the course?</source>
        <translation>要把对“%1”的更改保留到课程中吗？</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>保留(&amp;K)</translation>
    </message>
    <message>
        <source>Courses (*.json)</source>
        <translation>课程 (*.json)</translation>
    </message>
    <message>
        <source>Save the changes to the profile “%1”?</source>
        <translation>要保存对配置“%1”的更改吗？</translation>
    </message>
    <message>
        <source>Save the changes to the lab scene “%1”?</source>
        <translation>要保存对实验室场景“%1”的更改吗？</translation>
    </message>
    <message>
        <source>Save the changes to the course “%1”?</source>
        <translation>要保存对课程“%1”的更改吗？</translation>
    </message>
    <message>
        <source>The code in Your Test (*%1)</source>
        <translation>“你的检测”中的代码 (*%1)</translation>
    </message>
    <message>
        <source>The code was not saved.</source>
        <translation>代码未保存。</translation>
    </message>
    <message>
        <source>It is %1, so its file&apos;s name must end in %2.</source>
        <translation>它是 %1，所以文件名必须以 %2 结尾。</translation>
    </message>
    <message>
        <source>Saved the code in Your Test as %1</source>
        <translation>已把“你的检测”中的代码保存为 %1</translation>
    </message>
    <message>
        <source>New Stage</source>
        <translation>新建关卡</translation>
    </message>
    <message>
        <source>”, “</source>
        <comment>Between the names of files</comment>
        <translation>”、“</translation>
    </message>
    <message>
        <source>Save the Project As</source>
        <translation>项目另存为</translation>
    </message>
    <message>
        <source>All of the project&apos;s files are copied into a new folder.</source>
        <translation>项目的所有文件都会复制到新文件夹中。</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
</context>
<context>
    <name>graze::FileDialog</name>
    <message>
        <source>untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>graze::FileList</name>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Correct the Matc&amp;h</source>
        <translation>更正匹配(&amp;H)</translation>
    </message>
    <message>
        <source>S&amp;tudent</source>
        <translation>学生(&amp;T)</translation>
    </message>
    <message>
        <source>E&amp;xercise</source>
        <translation>练习(&amp;X)</translation>
    </message>
    <message>
        <source>None: set it aside</source>
        <translation>无：搁置</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>Left out, since %1</source>
        <translation>已略过，因为%1</translation>
    </message>
    <message>
        <source>Not marked yet</source>
        <translation>尚未评分</translation>
    </message>
    <message>
        <source>%1, but another answer counts</source>
        <translation>%1，但以另一份解答为准</translation>
    </message>
</context>
<context>
    <name>graze::FileNote</name>
    <message>
        <source>Show that file</source>
        <translation>显示该文件</translation>
    </message>
    <message>
        <source>Move it, and all that it needs, to a file that the stages share</source>
        <translation>将它及其所需的一切移到各关卡共用的文件中</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共用</translation>
    </message>
    <message>
        <source>In %1. Edits show in every stage.</source>
        <translation>位于 %1。修改会体现在每个关卡中。</translation>
    </message>
    <message>
        <source>Only this stage has it.</source>
        <translation>只有此关卡有它。</translation>
    </message>
</context>
<context>
    <name>graze::FileSwitcher</name>
    <message>
        <source>File on show</source>
        <translation>当前显示的文件</translation>
    </message>
    <message>
        <source>The whole game</source>
        <translation>整个游戏</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>graze::FileWatch</name>
    <message>
        <source>Reloaded “%1”, which another program changed. Undo brings back what was here.</source>
        <translation>“%1”被其他程序修改，已重新载入。撤销可恢复原来的内容。</translation>
    </message>
    <message>
        <source>“%1” is gone or cannot be read. Save writes it again.</source>
        <translation>“%1”已不存在或无法读取。保存可重新写入。</translation>
    </message>
    <message>
        <source>“%1” was changed by another program, but not reloaded: %2</source>
        <translation>“%1”被其他程序修改，但未能重新载入：%2</translation>
    </message>
    <message>
        <source>“%1” now holds another kind of document, so it was not reloaded.</source>
        <translation>“%1”现在是另一类文档，因此没有重新载入。</translation>
    </message>
    <message>
        <source>File Changed</source>
        <translation>文件已更改</translation>
    </message>
    <message>
        <source>“%1” was changed by another program, and you have unsaved changes here. Reloading can be undone.</source>
        <translation>“%1”被其他程序修改，而这里还有未保存的更改。重新载入后可以撤销。</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新载入(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>保留我的(&amp;K)</translation>
    </message>
    <message>
        <source>Reloading “%1”…</source>
        <translation>正在重新载入“%1”…</translation>
    </message>
</context>
<context>
    <name>graze::Form</name>
    <message>
        <source>Actions</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Add Action</source>
        <translation>添加动作</translation>
    </message>
    <message>
        <source>Result titles</source>
        <translation>结算称号</translation>
    </message>
    <message>
        <source>Add Title</source>
        <translation>添加称号</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>More in the file: %1</source>
        <translation>文件中另有 %1 项</translation>
    </message>
    <message>
        <source>Remove %1 %2</source>
        <translation>移除%1 %2</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Change speed</source>
        <translation>变速(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>转向(&amp;T)</translation>
    </message>
    <message>
        <source>Face the &amp;player</source>
        <translation>转向自机(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Home in</source>
        <translation>追踪(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Accelerate</source>
        <translation>加速(&amp;A)</translation>
    </message>
    <message>
        <source>Sp&amp;lit</source>
        <translation>分裂(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Fire while flying</source>
        <translation>边飞边发射(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Vanish</source>
        <translation>消失(&amp;V)</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>干得漂亮</translation>
    </message>
    <message>
        <source>%1 selected: edits go to all</source>
        <translation>已选 %1 项：修改对全部生效</translation>
    </message>
    <message>
        <source>Draw Anew</source>
        <translation>重新绘制</translation>
    </message>
    <message>
        <source>Add Phase</source>
        <translation>添加阶段</translation>
    </message>
    <message>
        <source>Repeat action %1</source>
        <translation>重复动作 %1</translation>
    </message>
    <message>
        <source>F&amp;ollow a path</source>
        <translation>沿路径飞行(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Move to a place</source>
        <translation>移动到某处(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Wander about</source>
        <translation>四处游走(&amp;W)</translation>
    </message>
    <message>
        <source>Add Background Layer</source>
        <translation>添加背景图层</translation>
    </message>
    <message>
        <source>Move the layer farther back</source>
        <translation>把图层向后移</translation>
    </message>
    <message>
        <source>Move the layer forward</source>
        <translation>把图层向前移</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>移动图层</translation>
    </message>
    <message>
        <source>Scatt&amp;er</source>
        <translation>散开(&amp;E)</translation>
    </message>
    <message>
        <source>O&amp;rbit</source>
        <translation>环绕(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Detach</source>
        <translation>脱离(&amp;D)</translation>
    </message>
    <message>
        <source>B&amp;urst</source>
        <translation>爆开(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Become another body</source>
        <translation>变为另一物体(&amp;B)</translation>
    </message>
    <message>
        <source>Add Child</source>
        <translation>添加子物体</translation>
    </message>
    <message>
        <source>&amp;One</source>
        <translation>单个(&amp;O)</translation>
    </message>
    <message>
        <source>Mirrored &amp;pair</source>
        <translation>对称的一对(&amp;P)</translation>
    </message>
    <message>
        <source>Orbiting &amp;ring</source>
        <translation>环绕的一圈(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Chain</source>
        <translation>链条(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Turret</source>
        <translation>炮台(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Laser</source>
        <translation>激光(&amp;L)</translation>
    </message>
    <message>
        <source>The player has options already. Add children to those, or set Options to none.</source>
        <translation>玩家已有子机。请为子机添加子物体，或把“子机”设为无。</translation>
    </message>
    <message>
        <source>Show it on screen</source>
        <translation>在画面上显示</translation>
    </message>
    <message>
        <source>Make action %1 wait for a condition</source>
        <translation>让动作 %1 等待条件</translation>
    </message>
    <message>
        <source>Become another body whe&amp;n</source>
        <translation>满足条件时变为另一物体(&amp;N)</translation>
    </message>
    <message>
        <source>Become an e&amp;xisting body</source>
        <translation>变为已有的物体(&amp;X)</translation>
    </message>
    <message>
        <source>After a while</source>
        <translation>过一会儿</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Add Line</source>
        <translation>添加台词</translation>
    </message>
    <message>
        <source>The whole game</source>
        <translation>整个游戏</translation>
    </message>
    <message>
        <source>Move line %1 up</source>
        <translation>上移台词 %1</translation>
    </message>
    <message>
        <source>Move line %1 down</source>
        <translation>下移台词 %1</translation>
    </message>
    <message>
        <source>Move Line</source>
        <translation>移动台词</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>台词 %1</translation>
    </message>
    <message>
        <source>Add Stage</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Add Screen</source>
        <translation>添加画面</translation>
    </message>
    <message>
        <source>Edit This Stage</source>
        <translation>编辑此关卡</translation>
    </message>
</context>
<context>
    <name>graze::FormulaDialog</name>
    <message>
        <source>Formula for %1</source>
        <translation>%1的公式</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Plot over</source>
        <translation>图像的横轴</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Names in reach</source>
        <translation>可用的名字</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>随 %1</translation>
    </message>
    <message>
        <source>a constant, now %1</source>
        <translation>常量，现为 %1</translation>
    </message>
    <message>
        <source>a variable, at first %1</source>
        <translation>变量，初始为 %1</translation>
    </message>
</context>
<context>
    <name>graze::Gallery</name>
    <message>
        <source>Which patterns</source>
        <translation>弹幕来源</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>图库</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Add to Timeline</source>
        <translation>添加到时间轴</translation>
    </message>
    <message>
        <source>Adds the pattern at the playhead. You can also drag it onto the timeline.</source>
        <translation>在播放头处添加此弹幕。也可以把它拖到时间轴上。</translation>
    </message>
    <message>
        <source>No patterns here.</source>
        <translation>这里没有弹幕。</translation>
    </message>
    <message>
        <source>&amp;Browse a Folder…</source>
        <translation>浏览文件夹(&amp;B)…</translation>
    </message>
    <message>
        <source>Browse a Folder of Patterns</source>
        <translation>浏览弹幕文件夹</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the gallery</source>
        <translation>搜索图库</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在载入…</translation>
    </message>
</context>
<context>
    <name>graze::GameOptions</name>
    <message>
        <source>Reduce &amp;Flashing</source>
        <translation>减少闪烁(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Whole-Number Scale</source>
        <translation>整数倍缩放(&amp;W)</translation>
    </message>
    <message>
        <source>Steer with the &amp;Mouse</source>
        <translation>用鼠标操控(&amp;M)</translation>
    </message>
    <message>
        <source>Game &amp;Keys…</source>
        <translation>游戏按键(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Gamepad…</source>
        <translation>手柄(&amp;G)…</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <translation>静音(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>&amp;Volume…</source>
        <translation>音量(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Draw With</source>
        <translation>绘图方式(&amp;D)</translation>
    </message>
    <message>
        <source>Whichever Is &amp;Faster</source>
        <translation>自动选择较快者(&amp;F)</translation>
    </message>
    <message>
        <source>The &amp;Graphics Card</source>
        <translation>显卡(&amp;G)</translation>
    </message>
    <message>
        <source>The &amp;Processor</source>
        <translation>处理器(&amp;P)</translation>
    </message>
    <message>
        <source>Now in use: the graphics card</source>
        <translation>当前使用：显卡</translation>
    </message>
    <message>
        <source>Now in use: the processor, because OpenGL 3.3 does not work here</source>
        <translation>当前使用：处理器（此处无法使用 OpenGL 3.3）</translation>
    </message>
    <message>
        <source>Now in use: the processor</source>
        <translation>当前使用：处理器</translation>
    </message>
</context>
<context>
    <name>graze::GameSession</name>
    <message>
        <source>The replay of this record was not kept: %1</source>
        <translation>未能保存这项纪录的回放：%1</translation>
    </message>
    <message>
        <source>The game&apos;s progress was not saved: %1</source>
        <translation>游戏进度未能保存：%1</translation>
    </message>
</context>
<context>
    <name>graze::GameTable</name>
    <message>
        <source>Difficulty by stage, ship and level</source>
        <translation>各关卡、机体和等级的难度</translation>
    </message>
    <message>
        <source>Fairness and Difficulty of the Whole Game</source>
        <translation>整个游戏的公平性与难度</translation>
    </message>
    <message>
        <source>Each stage is played by itself. The figure is its difficulty, and a tick means that there is a route with no hit. Click a cell to open it.</source>
        <translation>每个关卡单独进行。数字是它的难度，对勾表示存在不中弹的路线。点击单元格即可打开。</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>机体</translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translation>难度 %L1</translation>
    </message>
    <message>
        <source>Working… %L1 %</source>
        <translation>正在计算… %L1 %</translation>
    </message>
    <message>
        <source>The models have not been fitted to people: use the figures to compare.</source>
        <translation>这些模型没有按真人校准：请把数字用于比较。</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>%1, %2: nobody gets through without a hit.</source>
        <translation>%1，%2：没有人能不中弹通过。</translation>
    </message>
    <message>
        <source>%1, %2: no route was found in the time.</source>
        <translation>%1，%2：在限定时间内没有找到路线。</translation>
    </message>
    <message>
        <source>%1: %2 is easier than %3.</source>
        <translation>%1：“%2”比“%3”更容易。</translation>
    </message>
    <message>
        <source>There is a route with no hit.</source>
        <translation>存在不中弹的路线。</translation>
    </message>
</context>
<context>
    <name>graze::GameWindow</name>
    <message>
        <source>&amp;Pause or Resume</source>
        <translation>暂停或继续(&amp;P)</translation>
    </message>
    <message>
        <source>Race the Run&apos;s Gh&amp;ost</source>
        <translation>与这一局的影子比赛(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
</context>
<context>
    <name>graze::GroupTree</name>
    <message>
        <source>Groups of answers that behave alike</source>
        <translation>行为相同的解答分组</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>结论</translation>
    </message>
</context>
<context>
    <name>graze::HitboxCanvas</name>
    <message>
        <source>%1 preview</source>
        <translation>%1预览</translation>
    </message>
    <message>
        <source>The point stops here, because each part of a hitbox must stay convex.</source>
        <translation>点只能到这里，因为判定框的每个部分都必须是凸的。</translation>
    </message>
</context>
<context>
    <name>graze::HitboxDialog</name>
    <message>
        <source>Hitbox of %1</source>
        <translation>%1 的判定框</translation>
    </message>
    <message>
        <source>Look of %1</source>
        <translation>%1 的外观</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Drag the dots to reshape it, or the inside to move it; Shift for fine steps. Double-click an edge to add a point; right-click a point to remove it.</source>
        <translation>拖动圆点改变形状，拖动内部则移动；按住 Shift 可微调。双击边添加顶点，右击顶点将其移除。</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>完成(&amp;D)</translation>
    </message>
    <message>
        <source>The &amp;look follows the hitbox</source>
        <translation>外观跟随判定框(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Fit to the Look</source>
        <translation>贴合外观(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Import a Picture as the Look…</source>
        <translation>导入图片作为外观(&amp;I)…</translation>
    </message>
</context>
<context>
    <name>graze::HitboxFields</name>
    <message>
        <source>%1 shape</source>
        <translation>%1形状</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>%1 x</source>
        <translation>%1 x</translation>
    </message>
    <message>
        <source>%1 y</source>
        <translation>%1 y</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>顶点 %1</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>添加顶点</translation>
    </message>
    <message>
        <source>Remove Last</source>
        <translation>移除末点</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Add Part</source>
        <translation>添加部分</translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation>删除这个部分</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>第 %1 部分</translation>
    </message>
</context>
<context>
    <name>graze::HitboxForm</name>
    <message>
        <source>Draw a shape other than the hitbox</source>
        <translation>绘制与判定框不同的形状</translation>
    </message>
    <message>
        <source>Edit Large…</source>
        <translation>放大编辑…</translation>
    </message>
</context>
<context>
    <name>graze::HitsSection</name>
    <message>
        <source>Heat map on the canvas</source>
        <translation>在画布上显示热力图</translation>
    </message>
    <message>
        <source>Hits by emitter</source>
        <translation>各发射器的命中</translation>
    </message>
    <message>
        <source>Stop Watching</source>
        <translation>停止观看</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>People</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>No model has been hit here; the figure comes from close calls.</source>
        <translation>模型在此没有中弹；评分来自险些中弹的情况。</translation>
    </message>
    <message>
        <source>Click an emitter to map its hits alone and watch one of them.</source>
        <translation>点击发射器，可单独显示它的命中位置并观看其中一次。</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%L1 of %L2 hits</source>
        <translation>%L2 次中弹中的 %L1 次</translation>
    </message>
    <message>
        <source>◇ “%1” was born on the player, with no time to react. Hits: %2.</source>
        <translation>◇ “%1”贴着玩家生成，来不及反应。命中 %2 次。</translation>
    </message>
    <message>
        <source>◇ “%1” came from off screen, with no time to react. Hits: %2.</source>
        <translation>◇ “%1”从屏幕外飞来，来不及反应。命中 %2 次。</translation>
    </message>
    <message>
        <source>Watching a model (%1), which is hit at %2 s.</source>
        <translation>正在观看模型（%1），它在 %2 秒时中弹。</translation>
    </message>
</context>
<context>
    <name>graze::Inspector</name>
    <message>
        <source>Drag a number&apos;s label sideways to change it.</source>
        <translation>左右拖动数值的标签即可调整它。</translation>
    </message>
</context>
<context>
    <name>graze::KeysDialog</name>
    <message>
        <source>Game Keys</source>
        <translation>游戏按键</translation>
    </message>
    <message>
        <source>Click a key, then press its replacement. The arrows move too.</source>
        <translation>先点击一项，再按下新的按键。方向键也可用于移动。</translation>
    </message>
    <message>
        <source>That key has another job. Press another, or Esc.</source>
        <translation>该键另有用途。请按其他键，或按 Esc。</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>请按键…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>“%1” has lost its key. Give it another.</source>
        <translation>“%1”已没有按键，请另设一个。</translation>
    </message>
</context>
<context>
    <name>graze::LabBar</name>
    <message>
        <source>Snap to the Grid (hold Ctrl to drag freely)</source>
        <translation>吸附到网格（按住 Ctrl 可自由拖动）</translation>
    </message>
    <message>
        <source>Snap to Contact</source>
        <translation>吸附到接触位置</translation>
    </message>
    <message>
        <source>Switch a Layer</source>
        <translation>切换图层</translation>
    </message>
    <message>
        <source>Pick a test that is wrong on purpose, and see where it fails.</source>
        <translation>选择一种故意写错的检测，看看它在哪里出错。</translation>
    </message>
    <message>
        <source>Pick a Test</source>
        <translation>选择检测</translation>
    </message>
    <message>
        <source>Change the Rule</source>
        <translation>更改规则</translation>
    </message>
    <message>
        <source>Follow the axis that decides</source>
        <translation>跟随起决定作用的轴</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Back to what was shown first</source>
        <translation>回到最初显示的内容</translation>
    </message>
</context>
<context>
    <name>graze::LabDocument</name>
    <message>
        <source>Choose the Pair</source>
        <translation>选择图形对</translation>
    </message>
    <message>
        <source>Work on the Lesson</source>
        <translation>本课练习</translation>
    </message>
</context>
<context>
    <name>graze::LabPage</name>
    <message>
        <source>Side panels</source>
        <translation>侧面板</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>图形</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>选择一课</translation>
    </message>
    <message>
        <source>Show or Hide the &amp;Answer</source>
        <translation>显示或隐藏答案(&amp;A)</translation>
    </message>
    <message>
        <source>Write the Text</source>
        <translation>编写课文</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Writes two PDF files: the questions, and their answer key.
The same seed gives the same questions.</source>
        <translation>生成两个 PDF 文件：题目和参考答案。
种子相同，题目就相同。</translation>
    </message>
    <message>
        <source>&amp;Questions</source>
        <translation>题数(&amp;Q)</translation>
    </message>
    <message>
        <source>S&amp;eed</source>
        <translation>种子(&amp;E)</translation>
    </message>
    <message>
        <source>The file was not written.</source>
        <translation>文件未写入。</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>导出图示</translation>
    </message>
    <message>
        <source>PNG picture (*.png);;SVG drawing (*.svg)</source>
        <translation>PNG 图片 (*.png);;SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Save Worksheet</source>
        <translation>保存练习卷</translation>
    </message>
    <message>
        <source>worksheet-%1.pdf</source>
        <translation>练习卷-%1.pdf</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Replace “%1” with the new answer key?</source>
        <translation>要用新的参考答案替换“%1”吗？</translation>
    </message>
    <message>
        <source>Saved %1, and the answers as %2</source>
        <translation>已保存 %1，答案保存为 %2</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Choose, arrange or hand out a course</source>
        <translation>选择、编排或分发课程</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>难度等级</translation>
    </message>
</context>
<context>
    <name>graze::LabView</name>
    <message>
        <source>Remove Point</source>
        <translation>移除顶点</translation>
    </message>
    <message>
        <source>Change the Step</source>
        <translation>更改位移</translation>
    </message>
    <message>
        <source>Drag Shape</source>
        <translation>拖动图形</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>添加顶点</translation>
    </message>
    <message>
        <source>Move Shape</source>
        <translation>移动图形</translation>
    </message>
    <message>
        <source>Turn Shape</source>
        <translation>旋转图形</translation>
    </message>
    <message>
        <source>Resize Shape</source>
        <translation>缩放图形</translation>
    </message>
</context>
<context>
    <name>graze::LessonPanel</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Drag the shapes. The pencil above lets you write a lesson for them.</source>
        <translation>拖动图形试试。点击上方的铅笔，可以为它们编写一课。</translation>
    </message>
</context>
<context>
    <name>graze::LevelTable</name>
    <message>
        <source>Difficulty by phase and level</source>
        <translation>各阶段、各等级的难度评分</translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translation>难度 %L1</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>%1: %2 is easier than %3.</source>
        <translation>%1：“%2”比“%3”更容易。</translation>
    </message>
    <message>
        <source>No model gets there.</source>
        <translation>没有模型到达此处。</translation>
    </message>
    <message>
        <source>The models have yet to play this level.</source>
        <translation>模型还没有游玩此等级。</translation>
    </message>
</context>
<context>
    <name>graze::LevelsView</name>
    <message>
        <source>Levels side by side</source>
        <translation>并排显示各等级</translation>
    </message>
</context>
<context>
    <name>graze::LineField</name>
    <message>
        <source>%1 could mean %2 or %3; type the one you mean</source>
        <translation>%1 可能表示 %2 或 %3；请输入你想要的那个</translation>
    </message>
    <message>
        <source>this field takes a number</source>
        <translation>此字段应填数字</translation>
    </message>
</context>
<context>
    <name>graze::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>新建窗口(&amp;W)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>导出图片(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Export An&amp;imation…</source>
        <translation>导出动画(&amp;I)…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Wor&amp;ksheet…</source>
        <translation>练习卷(&amp;K)…</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation>演示(&amp;R)</translation>
    </message>
    <message>
        <source>Stop Presenting</source>
        <translation>停止演示</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Ask Me &amp;Later</source>
        <translation>以后再问(&amp;L)</translation>
    </message>
    <message>
        <source>Reset the Pan&amp;els</source>
        <translation>重置面板(&amp;E)</translation>
    </message>
    <message>
        <source>Graze ended without saving the lab scene “%1”. There is a copy from %2.</source>
        <translation>Graze 退出时未保存实验室场景“%1”。找到一份保存于 %2 的副本。</translation>
    </message>
    <message>
        <source>Graze ended without saving the profile “%1”. There is a copy from %2.</source>
        <translation>Graze 退出时未保存配置“%1”。找到一份保存于 %2 的副本。</translation>
    </message>
    <message>
        <source>The profile cannot be saved as it now is. Undo takes back the last change.</source>
        <translation>配置在目前的状态下无法保存。“撤销”可以收回上一次更改。</translation>
    </message>
    <message>
        <source>&amp;Use in Your Game…</source>
        <translation>用于你的游戏(&amp;U)…</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Play Full &amp;Screen</source>
        <translation>全屏游玩(&amp;S)</translation>
    </message>
    <message>
        <source>Graze ended without saving the course “%1”. There is a copy from %2.</source>
        <translation>Graze 退出时未保存课程“%1”。找到一份保存于 %2 的副本。</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>教学(&amp;T)</translation>
    </message>
    <message>
        <source>Export Web &amp;Page…</source>
        <translation>导出网页(&amp;P)…</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
</context>
<context>
    <name>graze::MarksDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Mark the &amp;Rest</source>
        <translation>评完其余的(&amp;R)</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Marks for “%1”</source>
        <translation>“%1”的评分结果</translation>
    </message>
    <message>
        <source>Views of the marks</source>
        <translation>评分结果的视图</translation>
    </message>
    <message>
        <source>&amp;Students</source>
        <translation>学生(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Groups</source>
        <translation>分组(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Nothing was marked.</source>
        <translation>没有进行任何评分。</translation>
    </message>
    <message>
        <source>&amp;Add Late Work</source>
        <translation>添加迟交的作业(&amp;A)</translation>
    </message>
    <message>
        <source>A &amp;Zip or Files…</source>
        <translation>zip 或文件(&amp;Z)…</translation>
    </message>
    <message>
        <source>A &amp;Folder…</source>
        <translation>文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Mark for right code that one t&amp;ypo keeps from running</source>
        <translation>正确代码因一处笔误而无法运行时的分数(&amp;Y)</translation>
    </message>
    <message>
        <source>Open the Resu&amp;lts</source>
        <translation>打开结果(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Brings marks.xlsx and feedback.zip up to date, and shows their folder</source>
        <translation>更新 marks.xlsx 和 feedback.zip，并显示它们所在的文件夹</translation>
    </message>
    <message>
        <source>Students marked</source>
        <translation>已评分的学生</translation>
    </message>
    <message>
        <source>No file manager could be started.</source>
        <translation>无法启动文件管理器。</translation>
    </message>
    <message>
        <source>The results are in %1.</source>
        <translation>结果在 %1 中。</translation>
    </message>
    <message>
        <source>Students: %1. Answers to review: %2.</source>
        <translation>学生：%1。待复核的解答：%2。</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>正在评分…</translation>
    </message>
    <message>
        <source>marks.xlsx and feedback.zip are in %1</source>
        <translation>marks.xlsx 和 feedback.zip 在 %1 中</translation>
    </message>
    <message>
        <source>Your marks are saved as you go. marks.xlsx and feedback.zip follow when you open the results or close this.</source>
        <translation>你给的分数会随时保存。marks.xlsx 和 feedback.zip 会在你打开结果或关闭此窗口时更新。</translation>
    </message>
    <message>
        <source>The Results Were Not Written</source>
        <translation>结果未写出</translation>
    </message>
    <message>
        <source>If that file is open in another program, close it there and try again.</source>
        <translation>如果该文件已在其他程序中打开，请在那里关闭后重试。</translation>
    </message>
    <message>
        <source>Choose Another &amp;Folder…</source>
        <translation>选择其他文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose the Folder for the Marks</source>
        <translation>选择存放评分结果的文件夹</translation>
    </message>
    <message>
        <source>Writing the spreadsheet and the feedback…</source>
        <translation>正在写出电子表格和反馈…</translation>
    </message>
    <message>
        <source>The results are not up to date. Close all the same?</source>
        <translation>结果不是最新的。仍要关闭吗？</translation>
    </message>
</context>
<context>
    <name>graze::MarksDocument</name>
    <message>
        <source>There is no Python, JavaScript or Java to mark there.</source>
        <translation>那里没有可评分的 Python、JavaScript 或 Java 代码。</translation>
    </message>
</context>
<context>
    <name>graze::Outline</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>The name was not changed.</source>
        <translation>名称未更改。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Add an emitter, a wave, a boss or another part</source>
        <translation>添加发射器、编队、首领或其他部件</translation>
    </message>
    <message>
        <source>Search the parts</source>
        <translation>搜索部件</translation>
    </message>
</context>
<context>
    <name>graze::PadControl</name>
    <message>
        <source>Gamepad connected: %1</source>
        <translation>手柄已连接：%1</translation>
    </message>
    <message>
        <source>Gamepad disconnected: %1</source>
        <translation>手柄已断开：%1</translation>
    </message>
</context>
<context>
    <name>graze::PadDialog</name>
    <message>
        <source>Gamepad</source>
        <translation>手柄</translation>
    </message>
    <message>
        <source>Click a button, then press its replacement. The left stick moves too.</source>
        <translation>点击一项，再按下手柄上的新按键。左摇杆也可以移动。</translation>
    </message>
    <message>
        <source>Dead zone</source>
        <translation>死区</translation>
    </message>
    <message>
        <source>How far the stick must be tilted before the player moves</source>
        <translation>摇杆要推多远，自机才开始移动</translation>
    </message>
    <message>
        <source>No gamepad is connected. Plug one in at any time.</source>
        <translation>没有连接手柄。可以随时插入。</translation>
    </message>
    <message>
        <source>Connected: %1</source>
        <translation>已连接：%1</translation>
    </message>
    <message>
        <source>Press a button…</source>
        <translation>请按一个键…</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1%</translation>
    </message>
</context>
<context>
    <name>graze::PartActions</name>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Emitter</source>
        <translation>发射器(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Add Emitter</source>
        <translation>添加发射器</translation>
    </message>
    <message>
        <source>Bullet&amp;ML Emitter</source>
        <translation>BulletML 发射器(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Body</source>
        <translation>物体(&amp;B)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>Add Body</source>
        <translation>添加物体</translation>
    </message>
    <message>
        <source>bullet</source>
        <translation>子弹</translation>
    </message>
    <message>
        <source>&amp;Clip</source>
        <translation>片段(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Add Clip</source>
        <translation>添加片段</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>移除(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>The profile was not changed.</source>
        <translation>配置未更改。</translation>
    </message>
    <message>
        <source>emitter</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>Remove Body</source>
        <translation>移除物体</translation>
    </message>
    <message>
        <source>Remove “%1”? The emitters that fire it (%2) and their clips go with it.</source>
        <translation>要移除“%1”吗？发射它的发射器（%2）及其片段将一并移除。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Add Pattern</source>
        <translation>添加弹幕</translation>
    </message>
    <message>
        <source>Co&amp;nstant</source>
        <translation>常量(&amp;N)</translation>
    </message>
    <message>
        <source>Add Constant</source>
        <translation>添加常量</translation>
    </message>
    <message>
        <source>M&amp;irrored Copy</source>
        <translation>镜像副本(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Mirrored Copy</source>
        <translation>镜像副本</translation>
    </message>
    <message>
        <source>&amp;Find a Part</source>
        <translation>查找部件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Wave on a Path</source>
        <translation>沿路径的编队(&amp;W)</translation>
    </message>
    <message>
        <source>Add Wave</source>
        <translation>添加编队</translation>
    </message>
    <message>
        <source>B&amp;oss</source>
        <translation>首领(&amp;O)</translation>
    </message>
    <message>
        <source>Add Boss</source>
        <translation>添加首领</translation>
    </message>
    <message>
        <source>&amp;Path</source>
        <translation>路径(&amp;P)</translation>
    </message>
    <message>
        <source>Add Path</source>
        <translation>添加路径</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>等级(&amp;L)</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>添加等级</translation>
    </message>
    <message>
        <source>P&amp;icture…</source>
        <translation>图片(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>声音(&amp;S)</translation>
    </message>
    <message>
        <source>Add Sound</source>
        <translation>添加声音</translation>
    </message>
    <message>
        <source>Back&amp;ground Layer</source>
        <translation>背景图层(&amp;G)</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <source>Mo&amp;ve Up</source>
        <translation>上移(&amp;V)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Up</source>
        <translation>Ctrl+Shift+Up</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>下移(&amp;W)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Down</source>
        <translation>Ctrl+Shift+Down</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>&amp;Variable</source>
        <translation>变量(&amp;V)</translation>
    </message>
    <message>
        <source>Add Variable</source>
        <translation>添加变量</translation>
    </message>
    <message>
        <source>&amp;Trigger</source>
        <translation>触发器(&amp;T)</translation>
    </message>
    <message>
        <source>Add Trigger</source>
        <translation>添加触发器</translation>
    </message>
    <message>
        <source>Sc&amp;roll Change</source>
        <translation>卷动变速(&amp;R)</translation>
    </message>
    <message>
        <source>Add Scroll Change</source>
        <translation>添加卷动变速</translation>
    </message>
    <message>
        <source>W&amp;all</source>
        <translation>墙(&amp;A)</translation>
    </message>
    <message>
        <source>Add Wall</source>
        <translation>添加墙</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Nothing was removed, since a formula would lose a name that it uses.</source>
        <translation>未移除任何内容，因为有公式会失去它用到的名称。</translation>
    </message>
    <message>
        <source>The clipboard holds no parts of a profile.</source>
        <translation>剪贴板中没有配置的部件。</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>未粘贴任何内容。</translation>
    </message>
    <message>
        <source>Phases and actions belong to a body. Select a body or one of its phases, and paste again.</source>
        <translation>阶段和动作属于某个物体。请选择一个物体或它的某个阶段，然后再粘贴。</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Add Dialogue</source>
        <translation>添加对话</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>机体</translation>
    </message>
    <message>
        <source>Add Ship</source>
        <translation>添加机体</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>&amp;Title Screen</source>
        <translation>标题画面(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Ending</source>
        <translation>结局(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Credits</source>
        <translation>制作人员(&amp;C)</translation>
    </message>
    <message>
        <source>Add Screen</source>
        <translation>添加画面</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>graze::PartLinks</name>
    <message>
        <source>Used by</source>
        <translation>被以下部件使用</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>还有 %1 项</translation>
    </message>
</context>
<context>
    <name>graze::PatternPicker</name>
    <message>
        <source>Ring</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>Ring pattern</source>
        <translation>环形弹幕</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>扇形</translation>
    </message>
    <message>
        <source>Fan pattern</source>
        <translation>扇形弹幕</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Spiral pattern</source>
        <translation>螺旋弹幕</translation>
    </message>
    <message>
        <source>Aimed</source>
        <translation>自机狙</translation>
    </message>
    <message>
        <source>Aimed stream</source>
        <translation>自机狙连射</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>Rain from the top</source>
        <translation>从顶部落下的弹雨</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>四边</translation>
    </message>
    <message>
        <source>From all edges</source>
        <translation>从四边射入</translation>
    </message>
    <message>
        <source>Pick Pattern</source>
        <translation>选择弹幕</translation>
    </message>
    <message>
        <source>Colours, layers and shapes</source>
        <translation>颜色、叠层和形状</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>&amp;Rainbow</source>
        <translation>彩虹(&amp;R)</translation>
    </message>
    <message>
        <source>Stac&amp;ked</source>
        <translation>叠层(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Star</source>
        <translation>星形(&amp;S)</translation>
    </message>
    <message>
        <source>star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>&amp;Polygon</source>
        <translation>多边形(&amp;P)</translation>
    </message>
    <message>
        <source>polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>&amp;Heart</source>
        <translation>心形(&amp;H)</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>心形</translation>
    </message>
    <message>
        <source>&amp;Arc</source>
        <translation>弧形(&amp;A)</translation>
    </message>
    <message>
        <source>arc</source>
        <translation>弧形</translation>
    </message>
    <message>
        <source>&amp;Text…</source>
        <translation>文字(&amp;T)…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>A short word for the bodies to spell:</source>
        <translation>让物体拼出的短词：</translation>
    </message>
    <message>
        <source>The pattern was not changed.</source>
        <translation>弹幕没有改变。</translation>
    </message>
    <message>
        <source>The text must take from 2 to %1 dots, which is about eight letters at most.</source>
        <translation>文字必须占 2 到 %1 个点，最多大约八个字母。</translation>
    </message>
    <message>
        <source>Curved &amp;Laser</source>
        <translation>曲线激光(&amp;L)</translation>
    </message>
</context>
<context>
    <name>graze::PicturePanel</name>
    <message>
        <source>The picture and its frames</source>
        <translation>图片及其各帧</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>替换…</translation>
    </message>
    <message>
        <source>This cannot be read as a picture.</source>
        <translation>无法作为图片读取。</translation>
    </message>
    <message>
        <source>%1 × %2 px, %3</source>
        <translation>%1 × %2 像素，%3</translation>
    </message>
    <message>
        <source>%1 frames of %2 × %3 px, %4</source>
        <translation>%1 帧，每帧 %2 × %3 像素，%4</translation>
    </message>
    <message>
        <source>%1 frames of several sizes, %2</source>
        <translation>%1 帧，大小不一，%2</translation>
    </message>
</context>
<context>
    <name>graze::PointsEditor</name>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Add a point after this one</source>
        <translation>在这个点之后添加一个点</translation>
    </message>
    <message>
        <source>Remove this point</source>
        <translation>删除这个点</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>顶点 %1</translation>
    </message>
    <message>
        <source>Point x</source>
        <translation>点的 x</translation>
    </message>
    <message>
        <source>Point y</source>
        <translation>点的 y</translation>
    </message>
</context>
<context>
    <name>graze::Preferences</name>
    <message>
        <source>&amp;Options</source>
        <translation>选项(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>语言 / Language(&amp;A)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>查找命令(&amp;C)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Graze</source>
        <translation>关于 Graze(&amp;A)</translation>
    </message>
    <message>
        <source>About Graze</source>
        <translation>关于 Graze</translation>
    </message>
    <message>
        <source>The manual is in %1.</source>
        <translation>手册位于 %1。</translation>
    </message>
    <message>
        <source>The manual is in the docs folder of the source.</source>
        <translation>手册位于源代码的 docs 文件夹。</translation>
    </message>
    <message>
        <source>Graze %1

Play small arcade games, design their bullet patterns, and teach how their hits are found.

%2

Uses Qt %3, © The Qt Company and others, under the GNU LGPL 3. Vector instructions: %4.</source>
        <translation>Graze %1

玩街机小游戏，设计其中的弹幕，并讲授如何判定命中。

%2

依据 GNU LGPL 3 使用 Qt %3，© The Qt Company 及其他作者。向量指令：%4。</translation>
    </message>
</context>
<context>
    <name>graze::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>未发现问题。</translation>
    </message>
</context>
<context>
    <name>graze::ProjectMenu</name>
    <message>
        <source>Pro&amp;ject</source>
        <translation>项目(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Make into a Project…</source>
        <translation>转为项目(&amp;M)…</translation>
    </message>
    <message>
        <source>Add a &amp;New Stage</source>
        <translation>添加新关卡(&amp;N)</translation>
    </message>
    <message>
        <source>Add an &amp;Existing Stage…</source>
        <translation>添加现有关卡(&amp;E)…</translation>
    </message>
    <message>
        <source>Move the Selection to a &amp;Shared File</source>
        <translation>把所选内容移到共享文件(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Locate a Missing File…</source>
        <translation>查找缺失的文件(&amp;L)…</translation>
    </message>
    <message>
        <source>Make into a Project</source>
        <translation>转为项目</translation>
    </message>
    <message>
        <source>A project is a folder with a campaign, a file for each stage, a file of the parts that they share, and your pictures and sounds as files. It gets the game as it now is, and the present file is left alone.</source>
        <translation>项目是一个文件夹，其中有战役、每个关卡各自的文件、存放共享部件的文件，以及图片和声音文件。项目会得到游戏现在的内容，当前文件保持不变。</translation>
    </message>
    <message>
        <source>Making the project…</source>
        <translation>正在创建项目…</translation>
    </message>
    <message>
        <source>The project was not made.</source>
        <translation>未创建项目。</translation>
    </message>
    <message>
        <source>Made the project %1</source>
        <translation>已创建项目 %1</translation>
    </message>
</context>
<context>
    <name>graze::RangeSlider</name>
    <message>
        <source>Each body draws a random number between the two handles. Arrow keys move a handle; Space picks the other.</source>
        <translation>每个物体在两个手柄之间随机取值。方向键移动手柄，空格键选择另一个。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
</context>
<context>
    <name>graze::Recovery</name>
    <message>
        <source>No recovery copy is being kept, so save often. %1: %2</source>
        <translation>无法保留恢复副本，请勤保存。%1：%2</translation>
    </message>
</context>
<context>
    <name>graze::ReferenceEditor</name>
    <message>
        <source>Edit this body</source>
        <translation>编辑此物体</translation>
    </message>
    <message>
        <source>New body in another colour</source>
        <translation>新建另一种颜色的物体</translation>
    </message>
    <message>
        <source>Edit this emitter</source>
        <translation>编辑此发射器</translation>
    </message>
    <message>
        <source>New emitter</source>
        <translation>新建发射器</translation>
    </message>
    <message>
        <source>Edit this path</source>
        <translation>编辑这条路径</translation>
    </message>
    <message>
        <source>New path</source>
        <translation>新建路径</translation>
    </message>
    <message>
        <source>Edit this clip</source>
        <translation>编辑这个片段</translation>
    </message>
    <message>
        <source>emitter</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>bullet</source>
        <translation>子弹</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>New item to drop</source>
        <translation>新建掉落道具</translation>
    </message>
    <message>
        <source>Edit this picture</source>
        <translation>编辑这张图片</translation>
    </message>
    <message>
        <source>Import a picture…</source>
        <translation>导入图片…</translation>
    </message>
    <message>
        <source>New body</source>
        <translation>新物体</translation>
    </message>
    <message>
        <source>New score item</source>
        <translation>新的得分道具</translation>
    </message>
</context>
<context>
    <name>graze::ReplayActions</name>
    <message>
        <source>Best R&amp;esults</source>
        <translation>最佳成绩(&amp;E)</translation>
    </message>
    <message>
        <source>Show the Run on the T&amp;imeline</source>
        <translation>在时间轴上查看这一局(&amp;I)</translation>
    </message>
    <message>
        <source>Race the Run&apos;s G&amp;host</source>
        <translation>与这一局的影子比赛(&amp;H)</translation>
    </message>
    <message>
        <source>None yet for this profile</source>
        <translation>此配置还没有成绩</translation>
    </message>
    <message>
        <source>Longest: %1</source>
        <translation>最长时间：%1</translation>
    </message>
    <message>
        <source>Highest Score: %1</source>
        <translation>最高得分：%1</translation>
    </message>
    <message>
        <source>Show on the &amp;Timeline</source>
        <translation>在时间轴上查看(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Race Its Ghost</source>
        <translation>与它的影子比赛(&amp;R)</translation>
    </message>
    <message>
        <source>The replay was not opened.</source>
        <translation>未能打开回放。</translation>
    </message>
</context>
<context>
    <name>graze::ReplayFolder</name>
    <message>
        <source>There is not enough memory for them.</source>
        <translation>内存不足，无法载入。</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a replay.</source>
        <translation>“%1”无法作为回放读取。</translation>
    </message>
    <message>
        <source>“%1” is of another game.</source>
        <translation>“%1”属于其他游戏。</translation>
    </message>
    <message>
        <source>“%1” does not play as it was recorded.</source>
        <translation>“%1”的运行结果与录制时不同。</translation>
    </message>
</context>
<context>
    <name>graze::RevealActions</name>
    <message>
        <source>Hide the verdict and the working until the class has predicted (P)</source>
        <translation>先隐藏结论和计算过程，等全班预测后再揭晓（P）</translation>
    </message>
    <message>
        <source>Show the next line of the working, then the verdict, then the answer (R)</source>
        <translation>显示计算过程的下一行，然后是结论，最后是答案（R）</translation>
    </message>
</context>
<context>
    <name>graze::RunActions</name>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>设计(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>教学(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>&amp;Pause or Resume</source>
        <translation>暂停或继续(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Velocity Arrows</source>
        <translation>速度箭头(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Broad Phase</source>
        <translation>粗检测(&amp;B)</translation>
    </message>
    <message>
        <source>Fra&amp;me Times</source>
        <translation>帧耗时(&amp;M)</translation>
    </message>
    <message>
        <source>Pin This &amp;Seed</source>
        <translation>固定此种子(&amp;S)</translation>
    </message>
    <message>
        <source>Tr&amp;ails</source>
        <translation>轨迹(&amp;A)</translation>
    </message>
    <message>
        <source>Snap to &amp;Grid</source>
        <translation>吸附到网格(&amp;G)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>&amp;Fit the Canvas</source>
        <translation>适应画布(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Go to the &amp;Canvas</source>
        <translation>转到画布(&amp;C)</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>慢动作</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>等级(&amp;L)</translation>
    </message>
    <message>
        <source>The level that is played and previewed</source>
        <translation>游玩和预览所用的等级</translation>
    </message>
    <message>
        <source>Levels Side b&amp;y Side</source>
        <translation>并排显示各等级(&amp;Y)</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Play the Whole Ga&amp;me</source>
        <translation>游玩整个游戏(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Return</source>
        <translation>Ctrl+Shift+Return</translation>
    </message>
</context>
<context>
    <name>graze::SceneText</name>
    <message>
        <source>Type</source>
        <translation>输入</translation>
    </message>
</context>
<context>
    <name>graze::Scope</name>
    <message>
        <source>The loop, %L1 to %L2 s</source>
        <translation>循环区间，%L1 至 %L2 秒</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>全程</translation>
    </message>
    <message>
        <source>The part to ask about</source>
        <translation>要分析的部分</translation>
    </message>
    <message>
        <source>The whole run, one phase, or the loop: drag along the timeline with Shift to make one.</source>
        <translation>全程、某个阶段或循环区间：按住 Shift 在时间轴上拖动可建立区间。</translation>
    </message>
    <message>
        <source>About</source>
        <translation>范围</translation>
    </message>
</context>
<context>
    <name>graze::ScreenView</name>
    <message>
        <source>Screen</source>
        <translation>画面</translation>
    </message>
</context>
<context>
    <name>graze::ScriptEditor</name>
    <message>
        <source>Problems in the BulletML</source>
        <translation>BulletML 中的问题</translation>
    </message>
    <message>
        <source>Save as BulletML…</source>
        <translation>另存为 BulletML…</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Until this is mended, the profile keeps the last text that worked.</source>
        <translation>修正之前，配置会保留最近一次有效的文本。</translation>
    </message>
    <message>
        <source>The BulletML was not saved.</source>
        <translation>BulletML 未保存。</translation>
    </message>
    <message>
        <source>Save as BulletML</source>
        <translation>另存为 BulletML</translation>
    </message>
    <message>
        <source>BulletML (*.xml)</source>
        <translation>BulletML (*.xml)</translation>
    </message>
</context>
<context>
    <name>graze::ScriptPanel</name>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Run (%1)</source>
        <translation>运行（%1）</translation>
    </message>
    <message>
        <source>What your test printed as it loaded, and for the pair in the picture</source>
        <translation>你的检测在载入时以及检测图中这对图形时的输出</translation>
    </message>
    <message>
        <source>Change the Language</source>
        <translation>更改语言</translation>
    </message>
    <message>
        <source>Stops your test, takes its shading away and puts the scene&apos;s own shapes back</source>
        <translation>停止你的检测，去掉它的阴影，并还原场景原有的图形</translation>
    </message>
    <message>
        <source>Set the exercise</source>
        <translation>设置练习</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>输入</translation>
    </message>
</context>
<context>
    <name>graze::ShapePanel</name>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Centre x</source>
        <translation>中心 x</translation>
    </message>
    <message>
        <source>Centre y</source>
        <translation>中心 y</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>改变形状</translation>
    </message>
    <message>
        <source>Hitbox</source>
        <translation>判定框</translation>
    </message>
    <message>
        <source>Selected shape</source>
        <translation>所选图形</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Swap A and B</source>
        <translation>交换 A 和 B</translation>
    </message>
    <message>
        <source>Remove the selected shape</source>
        <translation>移除所选图形</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>添加图形</translation>
    </message>
    <message>
        <source>Remove Shape</source>
        <translation>移除图形</translation>
    </message>
    <message>
        <source>A: %1</source>
        <translation>A：%1</translation>
    </message>
    <message>
        <source>B: %1</source>
        <translation>B：%1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>B&apos;s step</source>
        <translation>B 的位移</translation>
    </message>
    <message>
        <source>Step x</source>
        <translation>位移 x</translation>
    </message>
    <message>
        <source>Step y</source>
        <translation>位移 y</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>Hit margin</source>
        <translation>判定边距</translation>
    </message>
    <message>
        <source>Test B&apos;s whole path, not only where it lands</source>
        <translation>检测 B 的整条路径，而不只是落点</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Fit the View</source>
        <translation>适应视图</translation>
    </message>
    <message>
        <source>Change the Sweep</source>
        <translation>更改扫掠</translation>
    </message>
    <message>
        <source>Change the Topic</source>
        <translation>更改主题</translation>
    </message>
</context>
<context>
    <name>graze::ShipNote</name>
    <message>
        <source>The fields in bold are this ship&apos;s own. The others follow the player.</source>
        <translation>粗体的字段是此机体自己的，其余跟随自机。</translation>
    </message>
    <message>
        <source>Players fly one of the ships. Each ship has these values, except where it has its own.</source>
        <translation>玩家驾驶其中一架机体。每架机体都使用这些值，除非它有自己的值。</translation>
    </message>
    <message>
        <source>Edit the player</source>
        <translation>编辑自机</translation>
    </message>
    <message>
        <source>Edit the ship</source>
        <translation>编辑机体</translation>
    </message>
</context>
<context>
    <name>graze::ShipPicker</name>
    <message>
        <source>S&amp;hip</source>
        <translation>机体(&amp;H)</translation>
    </message>
    <message>
        <source>The ship that is played and previewed</source>
        <translation>用于游玩和预览的机体</translation>
    </message>
</context>
<context>
    <name>graze::ShortcutSheet</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>游戏中</translation>
    </message>
    <message>
        <source>On the timeline</source>
        <translation>时间轴上</translation>
    </message>
    <message>
        <source>Select another clip</source>
        <translation>选择其他片段</translation>
    </message>
    <message>
        <source>Move the clip</source>
        <translation>移动片段</translation>
    </message>
    <message>
        <source>Alt+←   Alt+→</source>
        <translation>Alt+←   Alt+→</translation>
    </message>
    <message>
        <source>Mute, solo</source>
        <translation>停用、独显</translation>
    </message>
    <message>
        <source>In the lab</source>
        <translation>实验室中</translation>
    </message>
    <message>
        <source>Move the shape</source>
        <translation>移动图形</translation>
    </message>
    <message>
        <source>Turn it</source>
        <translation>旋转图形</translation>
    </message>
    <message>
        <source>Resize it</source>
        <translation>缩放图形</translation>
    </message>
    <message>
        <source>Select the other shape</source>
        <translation>选择另一个图形</translation>
    </message>
    <message>
        <source>Make them touch</source>
        <translation>使两者恰好接触</translation>
    </message>
    <message>
        <source>Show or hide a layer</source>
        <translation>显示或隐藏图层</translation>
    </message>
    <message>
        <source>Pick a level</source>
        <translation>选择等级</translation>
    </message>
</context>
<context>
    <name>graze::SoundChooser</name>
    <message>
        <source>Play this sound</source>
        <translation>播放这个声音</translation>
    </message>
    <message>
        <source>Edit this sound</source>
        <translation>编辑这个声音</translation>
    </message>
    <message>
        <source>Import a sound…</source>
        <translation>导入声音…</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>新建：%1</translation>
    </message>
    <message>
        <source>Add Sound</source>
        <translation>添加声音</translation>
    </message>
</context>
<context>
    <name>graze::SoundPanel</name>
    <message>
        <source>Play the sound</source>
        <translation>播放声音</translation>
    </message>
    <message>
        <source>Stop the sound</source>
        <translation>停止播放</translation>
    </message>
    <message>
        <source>Pick Preset</source>
        <translation>选择预设</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Starts over from a ready-made tone.</source>
        <translation>从现成的合成音重新开始。</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>随机微调</translation>
    </message>
    <message>
        <source>Changes the tone a little, at random. Undo goes back.</source>
        <translation>随机地略微改变合成音。可以撤销。</translation>
    </message>
    <message>
        <source>Vary Sound</source>
        <translation>微调声音</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Import Sound</source>
        <translation>导入声音</translation>
    </message>
    <message>
        <source>Plays a WAV, Ogg Vorbis, Opus, FLAC or MP3 file in place of the tone.</source>
        <translation>播放一个 WAV、Ogg Vorbis、Opus、FLAC 或 MP3 文件，代替合成音。</translation>
    </message>
</context>
<context>
    <name>graze::Soundtrack</name>
    <message>
        <source>No sound device was found.</source>
        <translation>找不到声音设备。</translation>
    </message>
    <message>
        <source>The sound is turned off in the Options menu.</source>
        <translation>声音已在“选项”菜单中关闭。</translation>
    </message>
</context>
<context>
    <name>graze::StatusBar</name>
    <message>
        <source>Show the problems</source>
        <translation>显示问题</translation>
    </message>
    <message>
        <source>Show the fairness panel</source>
        <translation>显示公平性面板</translation>
    </message>
    <message>
        <source>Watch the route</source>
        <translation>观看路线</translation>
    </message>
    <message>
        <source>Step: %L1</source>
        <translation>步数：%L1</translation>
    </message>
    <message>
        <source>Bodies: %L1  ·  Seed: %2, pinned</source>
        <translation>物体：%L1  ·  种子：%2（已固定）</translation>
    </message>
    <message>
        <source>Bodies: %L1  ·  Seed: %2</source>
        <translation>物体：%L1  ·  种子：%2</translation>
    </message>
    <message>
        <source>Drag a shape or its handles. Keys: arrows move, Q and E turn, + and − resize, Space selects the other, T touches, 1 to 7 are the layers.</source>
        <translation>拖动图形或其手柄。按键：方向键移动，Q 和 E 旋转，+ 和 − 缩放，空格选择另一个，T 移至接触，1 到 7 切换图层。</translation>
    </message>
    <message>
        <source>Drag the handles. Click a bullet for its emitter, double-click for its body. Space previews; Enter plays from here.</source>
        <translation>拖动手柄。单击子弹选择其发射器，双击选择其物体。空格预览，Enter 从此处试玩。</translation>
    </message>
    <message>
        <source>Watching the route. Steer to take over; Esc returns to designing.</source>
        <translation>正在观看路线。按方向键即可接管，Esc 返回设计。</translation>
    </message>
    <message>
        <source>Watching a replay.</source>
        <translation>正在观看回放。</translation>
    </message>
    <message>
        <source>Changes in the editor show in the game at once.</source>
        <translation>编辑器中的更改会立即反映到游戏中。</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>问题：%1</translation>
    </message>
    <message>
        <source>A replay, until the next edit. Play watches it, and the Run menu races its ghost.</source>
        <translation>正在显示回放，编辑后即结束。可在“游玩”中观看，或从“运行”菜单与其影子比赛。</translation>
    </message>
    <message>
        <source>Racing a ghost, with its seed.</source>
        <translation>正在与影子比赛，使用它的种子。</translation>
    </message>
    <message>
        <source>%1 (still measuring)</source>
        <translation>%1（仍在测量）</translation>
    </message>
    <message>
        <source>Seed %1: %2</source>
        <translation>种子 %1：%2</translation>
    </message>
    <message>
        <source>Trying it out. %1 tries again; Esc returns to designing.</source>
        <translation>正在试玩。%1 重试；Esc 返回设计。</translation>
    </message>
    <message>
        <source>A modelled player&apos;s run, with endless lives, until the next edit.</source>
        <translation>这是模拟玩家的一局，生命无限；下次编辑时结束。</translation>
    </message>
</context>
<context>
    <name>graze::StudentBar</name>
    <message>
        <source>Your work cannot be kept on this computer (%1). Use Save to Hand In before you leave.</source>
        <translation>你的作业无法保存在这台电脑上（%1）。离开前请使用“保存以提交”。</translation>
    </message>
    <message>
        <source>This file holds a student&apos;s homework.</source>
        <translation>此文件是一名学生的作业。</translation>
    </message>
    <message>
        <source>To go on with it, open the teacher&apos;s handout first. To mark it, choose Teach › Mark Homework…</source>
        <translation>要继续做，请先打开老师分发的课程。要批改它，请选择“教学 › 批改作业…”</translation>
    </message>
    <message>
        <source>Open Saved Work</source>
        <translation>打开已保存的作业</translation>
    </message>
    <message>
        <source>Homework (*.json);;All files (*)</source>
        <translation>作业 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>未能打开文件。</translation>
    </message>
    <message>
        <source>Save to Hand In</source>
        <translation>保存以提交</translation>
    </message>
    <message>
        <source>Homework (*.json)</source>
        <translation>作业 (*.json)</translation>
    </message>
    <message>
        <source>The file was not written.</source>
        <translation>文件未写入。</translation>
    </message>
</context>
<context>
    <name>graze::StudentTable</name>
    <message>
        <source>Marks of the students</source>
        <translation>学生的分数</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>待复核</translation>
    </message>
    <message>
        <source>Your mark</source>
        <translation>你给的分数</translation>
    </message>
</context>
<context>
    <name>graze::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Left and right step the playhead; up and down choose a clip; Alt with left or right moves it.</source>
        <translation>左右键逐帧移动播放头；上下键选择片段；Alt 加左右键移动片段。</translation>
    </message>
    <message>
        <source>Go to the tightest moment of the route</source>
        <translation>转到路线的最险时刻</translation>
    </message>
    <message>
        <source>Move Clip</source>
        <translation>移动片段</translation>
    </message>
    <message>
        <source>Resize Clip</source>
        <translation>调整片段长度</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>No actions yet. Add Action puts one at the playhead.</source>
        <translation>还没有动作。“添加动作”会在播放头处添加一个。</translation>
    </message>
    <message>
        <source>No clips yet. Add an emitter, or drag a pattern here from the gallery.</source>
        <translation>还没有片段。请添加发射器，或从图库拖入弹幕。</translation>
    </message>
    <message>
        <source>Move Action</source>
        <translation>移动动作</translation>
    </message>
    <message>
        <source>Move Phase</source>
        <translation>移动阶段</translation>
    </message>
    <message>
        <source>Retime Action</source>
        <translation>调整动作时间</translation>
    </message>
    <message>
        <source>Change Attack</source>
        <translation>更换攻击</translation>
    </message>
    <message>
        <source>The profile was not changed.</source>
        <translation>配置未更改。</translation>
    </message>
    <message>
        <source>Show the live bodies, the difficulty and the room in a strip each</source>
        <translation>分别显示存活物体、难度评分和余量</translation>
    </message>
    <message>
        <source>Fold the analysis into one strip</source>
        <translation>把分析折叠成一条</translation>
    </message>
    <message>
        <source>Select the clips of this track</source>
        <translation>选择这条轨道上的片段</translation>
    </message>
    <message>
        <source>Mute: leave out the clips of this track</source>
        <translation>停用：不运行这条轨道上的片段</translation>
    </message>
    <message>
        <source>Solo: preview only the clips of this track</source>
        <translation>独显：只预览这条轨道上的片段</translation>
    </message>
    <message>
        <source>Drag to change how often it repeats</source>
        <translation>拖动可改变重复间隔</translation>
    </message>
</context>
<context>
    <name>graze::TimelineCommands</name>
    <message>
        <source>Time&amp;line</source>
        <translation>时间轴(&amp;L)</translation>
    </message>
    <message>
        <source>Move &amp;to Group</source>
        <translation>移到分组(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Open Its Actions</source>
        <translation>打开它的动作(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Back to the Stage</source>
        <translation>返回关卡(&amp;B)</translation>
    </message>
    <message>
        <source>Mute or Unmute</source>
        <translation>停用或启用</translation>
    </message>
    <message>
        <source>Solo or Unsolo</source>
        <translation>独显或取消独显</translation>
    </message>
    <message>
        <source>Fold or Unfold the A&amp;nalysis</source>
        <translation>折叠或展开分析(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>分组(&amp;G)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>取消分组(&amp;U)</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>取消分组</translation>
    </message>
    <message>
        <source>&amp;Rename the Group</source>
        <translation>重命名分组(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Fold or Unfold the Group</source>
        <translation>折叠或展开分组(&amp;F)</translation>
    </message>
    <message>
        <source>Fold or Unfold A&amp;ll Groups</source>
        <translation>折叠或展开所有分组(&amp;L)</translation>
    </message>
    <message>
        <source>group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <translation>分组名称</translation>
    </message>
    <message>
        <source>Rename Group</source>
        <translation>重命名分组</translation>
    </message>
    <message>
        <source>The profile was not changed.</source>
        <translation>配置未更改。</translation>
    </message>
    <message>
        <source>Add Action</source>
        <translation>添加动作</translation>
    </message>
    <message>
        <source>Add A&amp;ction</source>
        <translation>添加动作(&amp;C)</translation>
    </message>
    <message>
        <source>Move to Group</source>
        <translation>移到分组</translation>
    </message>
    <message>
        <source>&amp;Watch Values</source>
        <translation>监视数值(&amp;W)</translation>
    </message>
</context>
<context>
    <name>graze::TimelinePanel</name>
    <message>
        <source>Play or Pause the Preview</source>
        <translation>播放或暂停预览</translation>
    </message>
    <message>
        <source>Loop a Range</source>
        <translation>区间循环</translation>
    </message>
    <message>
        <source>Go to the Start</source>
        <translation>转到开头</translation>
    </message>
    <message>
        <source>One Second Back</source>
        <translation>后退一秒</translation>
    </message>
    <message>
        <source>One Second On</source>
        <translation>前进一秒</translation>
    </message>
    <message>
        <source>Start the Loop Here</source>
        <translation>设为循环起点</translation>
    </message>
    <message>
        <source>End the Loop Here</source>
        <translation>设为循环终点</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>从此处试玩</translation>
    </message>
    <message>
        <source>Preview speed</source>
        <translation>预览速度</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Snap Clips (hold Ctrl to reverse)</source>
        <translation>吸附片段（按住 Ctrl 反转）</translation>
    </message>
    <message>
        <source>Zoom the Timeline Out</source>
        <translation>缩小时间轴</translation>
    </message>
    <message>
        <source>Zoom the Timeline In</source>
        <translation>放大时间轴</translation>
    </message>
    <message>
        <source>Fit the Timeline</source>
        <translation>适应时间轴</translation>
    </message>
    <message>
        <source>Progress of the preview</source>
        <translation>预览进度</translation>
    </message>
    <message>
        <source>The Stand-in Keeps Firing</source>
        <translation>替身持续射击</translation>
    </message>
    <message>
        <source>Practise the Phase</source>
        <translation>练习该阶段</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>%1 s · step %2</source>
        <translation>%1 秒 · 第 %2 步</translation>
    </message>
    <message>
        <source>Watch variables, the rank or the score</source>
        <translation>监视变量、难度或得分</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Add Action</source>
        <translation>添加动作</translation>
    </message>
    <message>
        <source>Actions of “%1” in the phase “%2”</source>
        <translation>“%1”在阶段“%2”中的动作</translation>
    </message>
    <message>
        <source>Actions of “%1”, by its age</source>
        <translation>“%1”的动作，按存在时间排列</translation>
    </message>
    <message>
        <source>This phase never begins, even for a player who shoots.</source>
        <translation>即使玩家射击，这个阶段也不会开始。</translation>
    </message>
</context>
<context>
    <name>graze::TriggerPanel</name>
    <message>
        <source>When %1 comes true for the oldest “%2”</source>
        <translation>当最早的“%2”满足 %1 时</translation>
    </message>
    <message>
        <source>When %1 comes true</source>
        <translation>当 %1 成立时</translation>
    </message>
    <message>
        <source>When an enemy is shot down</source>
        <translation>当敌人被击落时</translation>
    </message>
    <message>
        <source>When “%1” is shot down</source>
        <translation>当“%1”被击落时</translation>
    </message>
    <message>
        <source>When an item is collected</source>
        <translation>当道具被拾取时</translation>
    </message>
    <message>
        <source>When “%1” is collected</source>
        <translation>当“%1”被拾取时</translation>
    </message>
    <message>
        <source>When the player grazes</source>
        <translation>当玩家擦弹时</translation>
    </message>
    <message>
        <source>When the player grazes “%1”</source>
        <translation>当玩家擦过“%1”时</translation>
    </message>
    <message>
        <source>When the player is hit</source>
        <translation>当玩家被击中时</translation>
    </message>
    <message>
        <source>When the player is hit by “%1”</source>
        <translation>当玩家被“%1”击中时</translation>
    </message>
    <message>
        <source>When a bomb goes off</source>
        <translation>当炸弹引爆时</translation>
    </message>
    <message>
        <source>In every step</source>
        <translation>每一步</translation>
    </message>
    <message>
        <source>In every step, for each “%1”</source>
        <translation>每一步，对每个“%1”</translation>
    </message>
    <message>
        <source>and if %1</source>
        <translation>且 %1</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>把 %1 设为 %2</translation>
    </message>
    <message>
        <source>give a point</source>
        <translation>给予一分</translation>
    </message>
    <message>
        <source>give %1 points</source>
        <translation>给予 %1 分</translation>
    </message>
    <message>
        <source>lower the score by %1</source>
        <translation>得分减少 %1</translation>
    </message>
    <message>
        <source>give %1 power</source>
        <translation>给予 %1 火力</translation>
    </message>
    <message>
        <source>lower the power by %1</source>
        <translation>火力减少 %1</translation>
    </message>
    <message>
        <source>give a life</source>
        <translation>给予一个残机</translation>
    </message>
    <message>
        <source>give %1 lives</source>
        <translation>给予 %1 个残机</translation>
    </message>
    <message>
        <source>lower the lives by %1</source>
        <translation>残机减少 %1</translation>
    </message>
    <message>
        <source>give a bomb</source>
        <translation>给予一个炸弹</translation>
    </message>
    <message>
        <source>give %1 bombs</source>
        <translation>给予 %1 个炸弹</translation>
    </message>
    <message>
        <source>lower the bombs by %1</source>
        <translation>炸弹减少 %1</translation>
    </message>
    <message>
        <source>fire “%1”</source>
        <translation>发射“%1”</translation>
    </message>
    <message>
        <source>do nothing yet</source>
        <translation>暂时什么也不做</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>A condition comes true</source>
        <translation>条件成立</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Add Trigger</source>
        <translation>添加触发器</translation>
    </message>
    <message>
        <source>When an enemy is damaged</source>
        <translation>当敌机受到伤害时</translation>
    </message>
    <message>
        <source>When “%1” is damaged</source>
        <translation>当“%1”受到伤害时</translation>
    </message>
    <message>
        <source>When an enemy escapes</source>
        <translation>当敌机逃脱时</translation>
    </message>
    <message>
        <source>When “%1” escapes</source>
        <translation>当“%1”逃脱时</translation>
    </message>
    <message>
        <source>When a whole wave is shot down</source>
        <translation>当整个编队被击落时</translation>
    </message>
    <message>
        <source>When a whole wave of “%1” is shot down</source>
        <translation>当“%1”的整个编队被击落时</translation>
    </message>
</context>
<context>
    <name>graze::TuneChart</name>
    <message>
        <source>Difficulty for each value that was tried</source>
        <translation>每个尝试值的难度评分</translation>
    </message>
    <message>
        <source>The values that are tried show here.</source>
        <translation>尝试过的值会显示在这里。</translation>
    </message>
</context>
<context>
    <name>graze::TuneDialog</name>
    <message>
        <source>Constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Least value</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Greatest value</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Target difficulty</source>
        <translation>目标评分</translation>
    </message>
    <message>
        <source>&amp;Find the Value</source>
        <translation>求值(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>应用(&amp;A)</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调校</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 is now at %2.</source>
        <translation>%1当前评分为 %2。</translation>
    </message>
    <message>
        <source>The other phases lie from %1 to %2.</source>
        <translation>其他阶段在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>搜索进度</translation>
    </message>
    <message>
        <source>and</source>
        <translation>至</translation>
    </message>
    <message>
        <source>&amp;Constant</source>
        <translation>常量(&amp;C)</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>目标(&amp;T)</translation>
    </message>
    <message>
        <source>The figures are of modelled players, which have not been fitted to people.</source>
        <translation>这些数字来自模拟玩家，未按真人校准。</translation>
    </message>
    <message>
        <source>This game has no constants. Add one with Add › Constant, and write its name in the fields that it should steer, such as a count or a speed.</source>
        <translation>本游戏没有常量。请用“添加 › 常量”添加一个，并把它的名称写进要控制的字段，例如数量或速度。</translation>
    </message>
    <message>
        <source>Now %1. Nothing uses it.</source>
        <translation>当前为 %1，没有任何地方使用它。</translation>
    </message>
    <message>
        <source>Now %1. Used by: %2</source>
        <translation>当前为 %1。使用者：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Give two different values to search between.</source>
        <translation>请给出两个不同的值作为搜索范围。</translation>
    </message>
    <message>
        <source>The models are playing each value…</source>
        <translation>模型正在游玩每个取值…</translation>
    </message>
    <message>
        <source>%1 = %2 gives %3.</source>
        <translation>%1 = %2 时评分为 %3。</translation>
    </message>
    <message>
        <source>Beware: %1. The nearest: %2</source>
        <translation>注意：%1。最接近的是：%2</translation>
    </message>
    <message>
        <source>Tune “%1”</source>
        <translation>调校“%1”</translation>
    </message>
</context>
<context>
    <name>graze::UseInGameDialog</name>
    <message>
        <source>What to play</source>
        <translation>播放内容</translation>
    </message>
    <message>
        <source>Your game reads the file, so save first.</source>
        <translation>你的游戏要读取这个文件，请先保存。</translation>
    </message>
    <message>
        <source>Use in Your Game</source>
        <translation>用于你的游戏</translation>
    </message>
    <message>
        <source>The whole timeline</source>
        <translation>整条时间轴</translation>
    </message>
    <message>
        <source>The emitter “%1”</source>
        <translation>发射器“%1”</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Copied</source>
        <translation>已复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Copy the Code</source>
        <translation>复制代码(&amp;C)</translation>
    </message>
    <message>
        <source>Use find_package(Graze) with %1 in CMAKE_PREFIX_PATH, and link Graze::graze.</source>
        <translation>把 %1 加入 CMAKE_PREFIX_PATH，使用 find_package(Graze) 并链接 Graze::graze。</translation>
    </message>
    <message>
        <source>In your game&apos;s folder: %1
Without a bundler, map “graze” to ./node_modules/graze/graze.mjs in the page&apos;s import map.</source>
        <translation>在你的游戏文件夹中运行：%1
不用打包工具时，请在页面的 import map 中把“graze”映射到 ./node_modules/graze/graze.mjs。</translation>
    </message>
    <message>
        <source>Add %1 to your project, and put %2 beside your program.</source>
        <translation>把 %1 加入你的项目，并把 %2 放在程序旁边。</translation>
    </message>
    <message>
        <source>Put %1 and %2 in your game&apos;s folder.</source>
        <translation>把 %1 和 %2 放进你的游戏文件夹。</translation>
    </message>
    <message>
        <source>%1 stands for a folder with Graze&apos;s source code.</source>
        <translation>%1 代表存放 Graze 源代码的文件夹。</translation>
    </message>
    <message>
        <source>Once, build the runtime: %1</source>
        <translation>只需一次，构建运行时：%1</translation>
    </message>
    <message>
        <source>The manual is %1.</source>
        <translation>手册见 %1。</translation>
    </message>
    <message>
        <source>In your game&apos;s folder and its virtual environment: %1
To ship the game, give %2 to PyInstaller.</source>
        <translation>在你的游戏文件夹及其虚拟环境中：%1
发布游戏时，把 %2 交给 PyInstaller。</translation>
    </message>
</context>
<context>
    <name>graze::ValueEditor</name>
    <message>
        <source>%1, least</source>
        <translation>%1，最小值</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>%1, most</source>
        <translation>%1，最大值</translation>
    </message>
    <message>
        <source>%1: number, range or formula</source>
        <translation>%1：数字、范围或公式</translation>
    </message>
    <message>
        <source>%1 range</source>
        <translation>%1范围</translation>
    </message>
    <message>
        <source>&amp;Number</source>
        <translation>数字(&amp;N)</translation>
    </message>
    <message>
        <source>Random &amp;range</source>
        <translation>随机范围(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Formula</source>
        <translation>公式(&amp;F)</translation>
    </message>
    <message>
        <source>Formula &amp;Editor…</source>
        <translation>公式编辑器(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Curve…</source>
        <translation>曲线(&amp;C)…</translation>
    </message>
</context>
<context>
    <name>graze::VolumeDialog</name>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
</context>
<context>
    <name>graze::Waveform</name>
    <message>
        <source>Waveform</source>
        <translation>波形图</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>%L1 s; loops from %L2 to %L3</source>
        <translation>%L1 秒；从 %L2 到 %L3 循环</translation>
    </message>
</context>
<context>
    <name>graze::WorldView</name>
    <message>
        <source>Nothing to show: %1.</source>
        <translation>没有可显示的内容：%1。</translation>
    </message>
</context>
</TS>
