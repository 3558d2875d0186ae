<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Tr</name>
    <message>
        <source>on %1</source>
        <translation>由 %1 触发</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>手动</translation>
    </message>
    <message numerus="yes">
        <source>Set aside %n bad row(s):</source>
        <translation>
            <numerusform>已剔除 %n 个错误行：</numerusform>
        </translation>
    </message>
    <message>
        <source>Print a CSV, XML or XLSX file as clean CSV.</source>
        <translation>将 CSV、XML 或 XLSX 文件输出为规整的 CSV。</translation>
    </message>
    <message>
        <source>Read it with this brand&apos;s settings.</source>
        <translation>按此品牌的设置读取。</translation>
    </message>
    <message>
        <source>The dotted path of the XML element that makes a row.</source>
        <translation>构成一行的 XML 元素的路径，以点分隔。</translation>
    </message>
    <message>
        <source>The workbook&apos;s sheet.</source>
        <translation>工作簿中的工作表。</translation>
    </message>
    <message>
        <source>Such as windows-1252.</source>
        <translation>例如 windows-1252。</translation>
    </message>
    <message>
        <source>Give the cells, with no header finding.</source>
        <translation>直接输出单元格，不查找表头。</translation>
    </message>
    <message>
        <source>Write a report of the bad rows to this file.</source>
        <translation>将错误行报告写入此文件。</translation>
    </message>
    <message>
        <source>Job %1 of %2 failed: %3</source>
        <translation>%2 的任务 %1 失败：%3</translation>
    </message>
    <message>
        <source>Running %1. Stop with Ctrl+C.</source>
        <translation>正在运行 %1。按 Ctrl+C 停止。</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) will be tried again later.</source>
        <translation>
            <numerusform>%n 个任务将稍后重试。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Held for a decision: %n job(s). See: quayside-cli jobs --state held</source>
        <translation>
            <numerusform>%n 个任务已挂起，等待决定。请查看：quayside-cli jobs --state held</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) failed.</source>
        <translation>
            <numerusform>%n 个任务失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some work may be left undone, for the reason above.</source>
        <translation>由于上述原因，部分工作可能未完成。</translation>
    </message>
    <message>
        <source>Run the engine, until SIGTERM or Ctrl+C.</source>
        <translation>运行引擎，直到收到 SIGTERM 或按下 Ctrl+C。</translation>
    </message>
    <message>
        <source>Poll each brand once, and end when nothing can start. Exits 1 if a job failed.</source>
        <translation>每个品牌轮询一次，无任务可启动时结束。若有任务失败，退出码为 1。</translation>
    </message>
    <message>
        <source>BRAND</source>
        <translation>品牌</translation>
    </message>
    <message>
        <source>BYTES</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>TAKEN AS</source>
        <translation>接收为</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>已忽略</translation>
    </message>
    <message numerus="yes">
        <source>Queued %n poll(s).</source>
        <translation>
            <numerusform>已将 %n 次轮询加入队列。</numerusform>
        </translation>
    </message>
    <message>
        <source>HEALTH</source>
        <translation>状况</translation>
    </message>
    <message>
        <source>LAST POLL</source>
        <translation>上次轮询</translation>
    </message>
    <message>
        <source>LAST IMPORT</source>
        <translation>上次导入</translation>
    </message>
    <message>
        <source>TROUBLE</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>JOB</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>ARRIVED</source>
        <translation>到达时间</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>TYPE</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>ROWS</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Job %1 is queued.</source>
        <translation>任务 %1 已加入队列。</translation>
    </message>
    <message>
        <source>Add --yes to go ahead.</source>
        <translation>加上 --yes 以继续。</translation>
    </message>
    <message>
        <source>If it is right, run: quayside-cli trust %1 %2</source>
        <translation>如果无误，请运行：quayside-cli trust %1 %2</translation>
    </message>
    <message>
        <source>That is not the key that you gave, so nothing was trusted.</source>
        <translation>该密钥与你提供的不符，因此未信任任何密钥。</translation>
    </message>
    <message>
        <source>It is trusted from now on.</source>
        <translation>今后将信任该密钥。</translation>
    </message>
    <message>
        <source>Queue a poll of one brand, or of all.</source>
        <translation>将一个或所有品牌的轮询加入队列。</translation>
    </message>
    <message>
        <source>Only list what would be taken.</source>
        <translation>仅列出将接收的文件。</translation>
    </message>
    <message>
        <source>List the brands with their health and folders.</source>
        <translation>列出品牌及其状况和文件夹。</translation>
    </message>
    <message>
        <source>List a brand&apos;s latest files.</source>
        <translation>列出品牌的最新文件。</translation>
    </message>
    <message>
        <source>Import a local file as if the brand had uploaded it.</source>
        <translation>导入本地文件，视同由该品牌上传。</translation>
    </message>
    <message>
        <source>Import a past file again. Its id is in the list of files.</source>
        <translation>重新导入以往的文件。其 ID 见文件列表。</translation>
    </message>
    <message>
        <source>Show the key of a brand&apos;s server, or trust it.</source>
        <translation>显示或信任品牌服务器的密钥。</translation>
    </message>
    <message>
        <source>Going on with the settings that the engine is using.</source>
        <translation>将沿用引擎正在使用的设置。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>Import a file even if a newer one has overtaken it.</source>
        <translation>即使已被更新的文件取代，仍导入该文件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number above 0.</source>
        <translation>“%1”不是大于 0 的整数。</translation>
    </message>
    <message>
        <source>Only jobs of this queue.</source>
        <translation>仅限此队列的任务。</translation>
    </message>
    <message>
        <source>Only jobs in these states, such as failed,held.</source>
        <translation>仅限处于这些状态的任务，例如 failed,held。</translation>
    </message>
    <message>
        <source>Words of the payload or error, and terms such as payload.sku:0017.</source>
        <translation>载荷或错误中的词语，以及 payload.sku:0017 之类的条件。</translation>
    </message>
    <message>
        <source>Only jobs made within a time such as 2h, or from a date such as 2026-11-03.</source>
        <translation>仅限某段时间内（如 2h）或某日期起（如 2026-11-03）创建的任务。</translation>
    </message>
    <message>
        <source>--%1 is empty.</source>
        <translation>--%1 为空。</translation>
    </message>
    <message>
        <source>QUEUE</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>PRIORITY</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>ATTEMPTS</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>CREATED</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>PAYLOAD</source>
        <translation>载荷</translation>
    </message>
    <message>
        <source>ERROR</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>These are the newest %1. Use --limit for more.</source>
        <translation>以上是最新的 %1 条。使用 --limit 查看更多。</translation>
    </message>
    <message>
        <source>SEARCH FOR</source>
        <translation>搜索条件</translation>
    </message>
    <message>
        <source>JOBS</source>
        <translation>任务数</translation>
    </message>
    <message>
        <source>FIRST</source>
        <translation>首次</translation>
    </message>
    <message>
        <source>LAST</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>CAUSE</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待原因</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Payload</source>
        <translation>载荷</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>第 %1 次尝试</translation>
    </message>
    <message>
        <source>%1 to %2
%3</source>
        <translation>%1 至 %2
%3</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Give either job ids, or a filter such as --state failed.</source>
        <translation>请提供任务 ID 或筛选条件（如 --state failed），二者择一。</translation>
    </message>
    <message>
        <source>List jobs, newest first.</source>
        <translation>列出任务，最新的在前。</translation>
    </message>
    <message>
        <source>How many at most. Else 50, or with --json or --csv all.</source>
        <translation>数量上限。默认为 50；使用 --json 或 --csv 时为全部。</translation>
    </message>
    <message>
        <source>Print CSV.</source>
        <translation>输出 CSV。</translation>
    </message>
    <message>
        <source>Show a job with its attempts and log, and why it waits.</source>
        <translation>显示任务及其尝试、日志和等待原因。</translation>
    </message>
    <message>
        <source>Group the failed jobs by cause.</source>
        <translation>按原因对失败的任务分组。</translation>
    </message>
    <message>
        <source>Run failed, cancelled or retrying jobs now.</source>
        <translation>立即运行失败、已取消或待重试的任务。</translation>
    </message>
    <message>
        <source>Run scheduled or retrying jobs now.</source>
        <translation>立即运行已计划或待重试的任务。</translation>
    </message>
    <message>
        <source>Cancel unfinished jobs, stopping those that run.</source>
        <translation>取消未完成的任务，并停止其中正在运行的任务。</translation>
    </message>
    <message>
        <source>Delete jobs.</source>
        <translation>删除任务。</translation>
    </message>
    <message>
        <source>Let held jobs run.</source>
        <translation>放行已挂起的任务。</translation>
    </message>
    <message>
        <source>Give jobs the priority low, normal, medium, high or critical.</source>
        <translation>将任务优先级设为 low、normal、medium、high 或 critical。</translation>
    </message>
    <message>
        <source>Take back the last action, for the jobs that have not moved since.</source>
        <translation>撤销上一次操作，仅限此后未发生变化的任务。</translation>
    </message>
    <message>
        <source>The workspace. Else QUAYSIDE_WORKSPACE, or your data folder.</source>
        <translation>工作区。默认为 QUAYSIDE_WORKSPACE，其次为你的数据文件夹。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Usage: quayside-cli [-w DIR] %1 %2</source>
        <translation>用法：quayside-cli [-w DIR] %1 %2</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>Usage: quayside-cli [-w DIR] COMMAND</source>
        <translation>用法：quayside-cli [-w DIR] COMMAND</translation>
    </message>
    <message>
        <source>It exits 0 on success, 1 where the work failed, and 2 on wrong usage or settings.</source>
        <translation>退出码：成功为 0，工作失败为 1，用法或设置有误为 2。</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>没有命令“%1”。是否想输入“%2”？</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>无法写入输出：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time such as 2027-03-01T09:00.</source>
        <translation>“%1”不是形如 2027-03-01T09:00 的时间。</translation>
    </message>
    <message>
        <source>%1 has passed. Leave out --at to send now.</source>
        <translation>%1 已过。省略 --at 可立即发送。</translation>
    </message>
    <message numerus="yes">
        <source>%1 would reach %n user(s).</source>
        <translation>
            <numerusform>%1 将触达 %n 位用户。</numerusform>
        </translation>
    </message>
    <message>
        <source>Subject: %1</source>
        <translation>主题：%1</translation>
    </message>
    <message>
        <source>%1 must hold one JSON object. %2</source>
        <translation>%1 必须包含一个 JSON 对象。%2</translation>
    </message>
    <message>
        <source>CAMPAIGN</source>
        <translation>推送活动</translation>
    </message>
    <message>
        <source>STARTS</source>
        <translation>启动方式</translation>
    </message>
    <message>
        <source>NEXT RUN</source>
        <translation>下次运行</translation>
    </message>
    <message>
        <source>SENT</source>
        <translation>已发送</translation>
    </message>
    <message>
        <source>QUEUED</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>HELD</source>
        <translation>已挂起</translation>
    </message>
    <message>
        <source>CHANNEL</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>OCCURRENCE</source>
        <translation>场次</translation>
    </message>
    <message>
        <source>WHEN</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>WHY</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>ADDRESS</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>SINCE</source>
        <translation>起始时间</translation>
    </message>
    <message>
        <source>Queue a run of a campaign. Users who have had it get nothing.</source>
        <translation>将推送活动的一次运行加入队列。已收到过的用户不会再收到。</translation>
    </message>
    <message>
        <source>Only print the count and a sample.</source>
        <translation>仅输出数量和样例。</translation>
    </message>
    <message>
        <source>Print a template&apos;s body, filled in.</source>
        <translation>输出填充后的模板正文。</translation>
    </message>
    <message>
        <source>A file with one JSON object, whose members the template sees.</source>
        <translation>包含一个 JSON 对象的文件，其成员可供模板使用。</translation>
    </message>
    <message>
        <source>markdown (the default), html, or text, which escapes nothing.</source>
        <translation>markdown（默认）、html 或 text（不作任何转义）。</translation>
    </message>
    <message>
        <source>Let undefined names be empty.</source>
        <translation>将未定义的名称视为空。</translation>
    </message>
    <message>
        <source>List the campaigns with their state and counts.</source>
        <translation>列出推送活动及其状态和计数。</translation>
    </message>
    <message>
        <source>Show which messages a user got, or why not.</source>
        <translation>显示用户收到了哪些消息，或未收到的原因。</translation>
    </message>
    <message>
        <source>Keep campaigns&apos; mail from addresses, or list those that get none.</source>
        <translation>禁止向指定地址发送推送活动邮件，或列出已屏蔽的地址。</translation>
    </message>
    <message>
        <source>Take them off the list.</source>
        <translation>将其移出名单。</translation>
    </message>
    <message>
        <source>Cannot read the input: %1.</source>
        <translation>无法读取输入：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Published %n message(s) to %1.</source>
        <translation>
            <numerusform>已向 %1 发布 %n 条消息。</numerusform>
        </translation>
    </message>
    <message>
        <source>Publish each line of stdin as an NSQ message.
It exits 0 only when nsqd has accepted them all.</source>
        <translation>将 stdin 的每一行发布为一条 NSQ 消息。
仅当 nsqd 全部接受时，退出码才为 0。</translation>
    </message>
    <message>
        <source>Have nsqd hold them back for this long, such as 30s.</source>
        <translation>让 nsqd 延迟这么久再投递，例如 30s。</translation>
    </message>
    <message>
        <source>Print an NSQ topic&apos;s new messages, one a line.
Workers keep theirs, and no backlog is drained.</source>
        <translation>输出 NSQ 主题的新消息，每行一条。
工作进程照常收到消息，积压也不会被消耗。</translation>
    </message>
    <message>
        <source>End after this many.</source>
        <translation>达到此数量后结束。</translation>
    </message>
    <message numerus="yes">
        <source>Pushed %n job(s).</source>
        <translation>
            <numerusform>已推入 %n 个任务。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n with a key that is taken.</source>
        <translation>
            <numerusform>已跳过 %n 个键已被占用的任务。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) used an attempt.</source>
        <translation>
            <numerusform>%n 个任务消耗了一次尝试。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give one name, or --all for every queue.</source>
        <translation>请提供一个名称，或用 --all 表示所有队列。</translation>
    </message>
    <message>
        <source>Paused %1.</source>
        <translation>已暂停 %1。</translation>
    </message>
    <message>
        <source>Resumed %1.</source>
        <translation>已恢复 %1。</translation>
    </message>
    <message>
        <source>every queue</source>
        <translation>所有队列</translation>
    </message>
    <message>
        <source>The name is a brand&apos;s.</source>
        <translation>该名称指品牌。</translation>
    </message>
    <message>
        <source>The name is a schedule&apos;s.</source>
        <translation>该名称指计划。</translation>
    </message>
    <message>
        <source>The name is a campaign&apos;s.</source>
        <translation>该名称指推送活动。</translation>
    </message>
    <message>
        <source>Every queue.</source>
        <translation>所有队列。</translation>
    </message>
    <message>
        <source>Add jobs from stdin: JSON lines or one JSON array, all or nothing.</source>
        <translation>从 stdin 添加任务：JSON 行或一个 JSON 数组，要么全部添加，要么都不添加。</translation>
    </message>
    <message>
        <source>Start no sooner than this, such as 5m.</source>
        <translation>至少等待这么久再开始，例如 5m。</translation>
    </message>
    <message>
        <source>Skip a job if an unfinished one has the same value here.</source>
        <translation>若有未完成的任务在此字段上取值相同，则跳过该任务。</translation>
    </message>
    <message>
        <source>Run jobs with the same value here one at a time, in order.</source>
        <translation>此字段取值相同的任务按顺序逐个运行。</translation>
    </message>
    <message>
        <source>Hand waiting payloads to a command. They are done if it exits 0.</source>
        <translation>将等待中的载荷交给命令。命令退出码为 0 即视为完成。</translation>
    </message>
    <message>
        <source>How many at most. Else 1.</source>
        <translation>数量上限。默认为 1。</translation>
    </message>
    <message>
        <source>Start no more jobs of a queue, brand or schedule.</source>
        <translation>不再启动某个队列、品牌或计划的任务。</translation>
    </message>
    <message>
        <source>End a pause.</source>
        <translation>结束暂停。</translation>
    </message>
    <message>
        <source>Run a schedule now.</source>
        <translation>立即运行计划。</translation>
    </message>
    <message>
        <source>OLDEST DUE</source>
        <translation>最早到期</translation>
    </message>
    <message>
        <source>%1 (paused)</source>
        <translation>%1（已暂停）</translation>
    </message>
    <message>
        <source>The engine is %1.</source>
        <translation>引擎为 %1。</translation>
    </message>
    <message>
        <source>No engine is running.</source>
        <translation>没有正在运行的引擎。</translation>
    </message>
    <message>
        <source>SCHEDULE</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>下次</translation>
    </message>
    <message>
        <source>SKIPPED</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>LAST JOB</source>
        <translation>上个任务</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>RAISED</source>
        <translation>触发时间</translation>
    </message>
    <message>
        <source>CLEARED</source>
        <translation>解除时间</translation>
    </message>
    <message>
        <source>TIMES</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>ALERT</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>DETAIL</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>WHO</source>
        <translation>操作者</translation>
    </message>
    <message>
        <source>ACTION</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>SUBJECT</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Count each queue&apos;s jobs.</source>
        <translation>统计各队列的任务数。</translation>
    </message>
    <message>
        <source>Print metrics for Prometheus.</source>
        <translation>输出供 Prometheus 使用的指标。</translation>
    </message>
    <message>
        <source>List the schedules with their next runs.</source>
        <translation>列出计划及其后续运行时间。</translation>
    </message>
    <message>
        <source>List the latest alerts.</source>
        <translation>列出最新告警。</translation>
    </message>
    <message>
        <source>List who did what.</source>
        <translation>列出操作记录。</translation>
    </message>
    <message>
        <source>Made a workspace. Its settings are in %1</source>
        <translation>已创建工作区。其设置位于 %1</translation>
    </message>
    <message>
        <source>ok      %1: %2</source>
        <translation>正常  %1：%2</translation>
    </message>
    <message>
        <source>FAILED  %1: %2</source>
        <translation>失败  %1：%2</translation>
    </message>
    <message numerus="yes">
        <source>The settings are valid, but %n check(s) failed.</source>
        <translation>
            <numerusform>设置有效，但有 %n 项检查失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings are valid.</source>
        <translation>设置有效。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Restored to %1. Every queue is paused until: quayside-cli resume --all</source>
        <translation>已还原到 %1。所有队列均已暂停，恢复请运行：quayside-cli resume --all</translation>
    </message>
    <message>
        <source>Write a commented starter workspace.</source>
        <translation>创建带注释的初始工作区。</translation>
    </message>
    <message>
        <source>Fill it with sample brands and jobs.</source>
        <translation>填入示例品牌和任务。</translation>
    </message>
    <message>
        <source>Validate the settings, and try each program and connection.</source>
        <translation>验证设置，并测试每个程序和连接。</translation>
    </message>
    <message>
        <source>Change one setting, to JSON or plain text, or with no value remove it.</source>
        <translation>将一项设置改为 JSON 或纯文本值；不提供值则将其移除。</translation>
    </message>
    <message>
        <source>Take in a batch_queue database, or uploader-queue options as JSON.</source>
        <translation>迁入 batch_queue 数据库，或 JSON 格式的 uploader-queue 选项。</translation>
    </message>
    <message>
        <source>Where a database&apos;s items go. Else &quot;batch_queue&quot;.</source>
        <translation>数据库中的条目迁入的队列。默认为“batch_queue”。</translation>
    </message>
    <message>
        <source>Write one consistent archive of the workspace.</source>
        <translation>将工作区写入一个数据一致的归档。</translation>
    </message>
    <message>
        <source>Unpack a backup into a new workspace, which starts paused.</source>
        <translation>将备份解包为新工作区，其初始状态为暂停。</translation>
    </message>
    <message>
        <source>Start in the tray, where there is one.</source>
        <translation>启动到托盘（如果有）。</translation>
    </message>
    <message>
        <source>Open a throwaway workspace with sample work.</source>
        <translation>打开带有示例任务的临时工作区。</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more like it</source>
        <translation>
            <numerusform>%1，另有 %n 条类似情况</numerusform>
        </translation>
    </message>
    <message>
        <source>For more: quayside-cli show %1</source>
        <translation>详情：quayside-cli show %1</translation>
    </message>
    <message>
        <source>Alerts cannot be delivered through %1</source>
        <translation>无法通过 %1 发送告警</translation>
    </message>
    <message>
        <source>A job failed in %1</source>
        <translation>%1 中有任务失败</translation>
    </message>
    <message>
        <source>The queue %1 is falling behind</source>
        <translation>队列 %1 处理滞后</translation>
    </message>
    <message numerus="yes">
        <source>It has %n waiting job(s), and the oldest has been due for %1.</source>
        <translation>
            <numerusform>有 %n 个任务在等待，最早的已到期 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The queue %1 is no longer behind</source>
        <translation>队列 %1 不再滞后</translation>
    </message>
    <message>
        <source>No undelivered alerts are left in %1</source>
        <translation>%1 中已没有未送达的告警</translation>
    </message>
    <message>
        <source>The work was stopped.</source>
        <translation>工作已停止。</translation>
    </message>
    <message>
        <source>%1 exited with code %2.</source>
        <translation>%1 已退出，退出码为 %2。</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot; on PATH.</source>
        <translation>PATH 中没有程序“%1”。</translation>
    </message>
    <message>
        <source>The program %1 does not exist.</source>
        <translation>程序 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 is not executable. Try: chmod +x %1</source>
        <translation>%1 不可执行。请尝试：chmod +x %1</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration such as 250ms, 30s, 5m, 2h or 7d.</source>
        <translation>“%1”不是形如 250ms、30s、5m、2h 或 7d 的时长。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is longer than 100 years.</source>
        <translation>“%1”超过了 100 年。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MiB.</source>
        <translation>%1 大于 %2 MiB。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep.</source>
        <translation>嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>It is not UTF-8 text.</source>
        <translation>不是 UTF-8 文本。</translation>
    </message>
    <message>
        <source>A string is not closed.</source>
        <translation>有字符串未闭合。</translation>
    </message>
    <message>
        <source>A string holds a control character or a bad escape.</source>
        <translation>字符串中含有控制字符或错误的转义。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容为空。</translation>
    </message>
    <message>
        <source>A bracket, comma, quote or value is missing or out of place.</source>
        <translation>括号、逗号、引号或值缺失或位置有误。</translation>
    </message>
    <message>
        <source>After item %1, on line %2: %3</source>
        <translation>第 %1 项之后，第 %2 行：%3</translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation>不是 JSON 对象。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>“%1”不是以下值之一：%2。</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2.</source>
        <translation>无法锁定 %1：%2。</translation>
    </message>
    <message>
        <source>The keychain did not give &quot;%1&quot;: %2</source>
        <translation>无法从钥匙串获取“%1”：%2</translation>
    </message>
    <message>
        <source>The environment variable %1 is not set.</source>
        <translation>未设置环境变量 %1。</translation>
    </message>
    <message>
        <source>The keychain did not take the password: %1</source>
        <translation>无法将密码存入钥匙串：%1</translation>
    </message>
    <message>
        <source>The %1 must be from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1字段必须在 %2 到 %3 之间，不能是“%4”。</translation>
    </message>
    <message>
        <source>The %1 &quot;%2&quot; is not a value, a range or a step.</source>
        <translation>%1字段“%2”不是值、范围或步长。</translation>
    </message>
    <message>
        <source>The %1 range &quot;%2&quot; runs backwards.</source>
        <translation>%1字段的范围“%2”首尾颠倒。</translation>
    </message>
    <message>
        <source>A cron expression has five fields: minute, hour, day, month and weekday.</source>
        <translation>cron 表达式有五个字段：分钟、小时、日期、月份和星期。</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>weekday</source>
        <translation>星期</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names a date that never comes.</source>
        <translation>“%1”指定的日期永远不会到来。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>于 %1</translation>
    </message>
    <message numerus="yes">
        <source>Every %n minute(s)</source>
        <translation>
            <numerusform>每 %n 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>At minute %1 of each hour</source>
        <translation>每小时的第 %1 分钟</translation>
    </message>
    <message>
        <source>%1, in the hours %2</source>
        <translation>%1，限 %2 点</translation>
    </message>
    <message>
        <source>day %1 of the month</source>
        <translation>每月 %1 日</translation>
    </message>
    <message>
        <source>%1, on %2 and on %3</source>
        <translation>%2及%3，%1</translation>
    </message>
    <message>
        <source>%1, on %2 if it is %3</source>
        <translation>%2且为%3时，%1</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%2，%1</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，限%2</translation>
    </message>
    <message>
        <source>%1, process %2 on %3</source>
        <translation>%1，%3 上的进程 %2</translation>
    </message>
    <message>
        <source>An engine is already running on this workspace: %1.</source>
        <translation>此工作区已有引擎在运行：%1。</translation>
    </message>
    <message>
        <source>It timed out after %1.</source>
        <translation>运行 %1 后超时。</translation>
    </message>
    <message>
        <source>The process that was running it died.</source>
        <translation>运行它的进程已意外终止。</translation>
    </message>
    <message>
        <source>The engine died during a step that must not be repeated, so it may or may not have happened. Release the job to run it again, or cancel it.</source>
        <translation>引擎在执行不可重复的步骤时意外终止，无法确定该步骤是否已完成。请放行任务以重新运行，或将其取消。</translation>
    </message>
    <message>
        <source>Another process has taken this job over.</source>
        <translation>另一个进程已接管此任务。</translation>
    </message>
    <message>
        <source>[%1 bytes of output are left out here]</source>
        <translation>[此处省略 %1 字节输出]</translation>
    </message>
    <message>
        <source>The log of job %1 has the output of this job&apos;s batch.</source>
        <translation>此任务所在批次的输出见任务 %1 的日志。</translation>
    </message>
    <message>
        <source>%1 missed runs of the schedule %2</source>
        <translation>计划 %2 错过了 %1 次运行</translation>
    </message>
    <message>
        <source>%1 is no longer on the server.</source>
        <translation>%1 已不在服务器上。</translation>
    </message>
    <message>
        <source>%1: the import of %2 failed</source>
        <translation>%1：%2 导入失败</translation>
    </message>
    <message>
        <source>%1: %2 is held</source>
        <translation>%1：%2 已挂起</translation>
    </message>
    <message>
        <source>%1: %2 grew while it was imported</source>
        <translation>%1：%2 在导入期间变大了</translation>
    </message>
    <message>
        <source>Its upload had stalled for longer than &quot;settle&quot;, so the script got only a part. The whole file is queued again.</source>
        <translation>其上传停滞的时间超过了“settle”，因此脚本只得到了一部分。完整文件已重新加入队列。</translation>
    </message>
    <message>
        <source>%1: %2 was ignored</source>
        <translation>%1：%2 已被忽略</translation>
    </message>
    <message>
        <source>It is in none of the brand&apos;s formats (%1), and was moved to the ignore folder.</source>
        <translation>它不属于该品牌的任何格式（%1），已移至 ignore 文件夹。</translation>
    </message>
    <message>
        <source>The server %1 is unreachable</source>
        <translation>无法连接服务器 %1</translation>
    </message>
    <message>
        <source>%1 cannot be polled</source>
        <translation>无法轮询 %1</translation>
    </message>
    <message>
        <source>The server %1 is back</source>
        <translation>服务器 %1 已恢复</translation>
    </message>
    <message>
        <source>%1 is being polled again</source>
        <translation>%1 已恢复轮询</translation>
    </message>
    <message>
        <source>%1 is no longer overdue</source>
        <translation>%1 不再逾期</translation>
    </message>
    <message>
        <source>%1 has gone silent</source>
        <translation>%1 长时间没有文件</translation>
    </message>
    <message>
        <source>No file has come for over %1.</source>
        <translation>已超过 %1 没有收到文件。</translation>
    </message>
    <message>
        <source>The settings have no brand &quot;%1&quot;.</source>
        <translation>设置中没有品牌“%1”。</translation>
    </message>
    <message>
        <source>Release it if that is right, or cancel it.</source>
        <translation>如果无误请放行，否则请取消。</translation>
    </message>
    <message>
        <source>This full upload has no rows.</source>
        <translation>此次全量上传没有任何行。</translation>
    </message>
    <message numerus="yes">
        <source>This full upload has %n row(s), %1% fewer than the %2 of the last one.</source>
        <translation>
            <numerusform>此次全量上传有 %n 行，比上次的 %2 行少 %1%。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is older than %2, which %3 has had imported since. Importing it may bring back old data.</source>
        <translation>%1 比 %3 此后已导入的 %2 更旧。导入它可能会带回旧数据。</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n more file(s).</source>
        <translation>
            <numerusform>另有 %n 个文件也是如此。</numerusform>
        </translation>
    </message>
    <message>
        <source>The script has imported the file, and will not get it again, but it is not put away yet. %1</source>
        <translation>脚本已导入该文件，不会再次收到它，但文件尚未归档。%1</translation>
    </message>
    <message>
        <source>The file is still being uploaded.</source>
        <translation>文件仍在上传。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 为空。</translation>
    </message>
    <message>
        <source>The download ended after %1 of %2 bytes.</source>
        <translation>下载在 %1 字节处中断，共 %2 字节。</translation>
    </message>
    <message>
        <source>%1 is no longer in the processing folder.</source>
        <translation>%1 已不在 processing 文件夹中。</translation>
    </message>
    <message numerus="yes">
        <source>Read %n row(s) from %1.</source>
        <translation>
            <numerusform>已从 %1 读取 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set aside %n bad row(s), listed in %1:</source>
        <translation>
            <numerusform>已剔除 %n 个错误行，详见 %1：</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 added, %2 changed, %3 removed.</source>
        <translation>新增 %1，更改 %2，移除 %3。</translation>
    </message>
    <message numerus="yes">
        <source>Found %n repeated key(s), and took the last row of each: %1</source>
        <translation>
            <numerusform>发现 %n 个重复的键，均已采用最后一行：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Did not count %n missing row(s) as removed, because a bad row&apos;s key is unreadable.</source>
        <translation>
            <numerusform>由于某个错误行的键无法读取，缺失的 %n 行未计为已移除。</numerusform>
        </translation>
    </message>
    <message>
        <source>The brand %1 is paused.</source>
        <translation>品牌 %1 已暂停。</translation>
    </message>
    <message>
        <source>A poll is moving the brand&apos;s files.</source>
        <translation>轮询正在移动该品牌的文件。</translation>
    </message>
    <message>
        <source>This job has no file: only a poll can queue an import.</source>
        <translation>此任务没有文件：只有轮询才能将导入加入队列。</translation>
    </message>
    <message>
        <source>Moved %1 to %2.</source>
        <translation>已将 %1 移至 %2。</translation>
    </message>
    <message>
        <source>The server lists &quot;%1&quot; in the upload folder, but does not find it by that name. Rename the file.</source>
        <translation>服务器在 upload 文件夹中列出了“%1”，但按此名称找不到它。请重命名该文件。</translation>
    </message>
    <message numerus="yes">
        <source>Took up %n file(s) found in %1.</source>
        <translation>
            <numerusform>已接手在 %1 中发现的 %n 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>See: quayside-cli trust %1</source>
        <translation>请查看：quayside-cli trust %1</translation>
    </message>
    <message>
        <source>Files are settling.</source>
        <translation>正在等待文件稳定。</translation>
    </message>
    <message>
        <source>All connections to %1 are in use.</source>
        <translation>到 %1 的连接均在使用中。</translation>
    </message>
    <message>
        <source>%1 answered %2. %3</source>
        <translation>%1 返回了 %2。%3</translation>
    </message>
    <message>
        <source>A mail&apos;s payload needs &quot;to&quot;, &quot;subject&quot;, and &quot;text&quot; or &quot;html&quot;.</source>
        <translation>邮件的载荷需要“to”、“subject”，以及“text”或“html”。</translation>
    </message>
    <message>
        <source>The mail went to the server, but no answer came, so it may or may not be delivered. Release the job to send it again, or cancel it.</source>
        <translation>邮件已发往服务器，但未收到响应，无法确定是否送达。请放行任务以重新发送，或将其取消。</translation>
    </message>
    <message>
        <source>Chromium is not on PATH. Install it, or name it in the queue&apos;s browser setting.</source>
        <translation>PATH 中没有 Chromium。请安装，或在队列的 browser 设置中指定。</translation>
    </message>
    <message>
        <source>Cannot make a folder for the browser: %1.</source>
        <translation>无法为浏览器创建文件夹：%1。</translation>
    </message>
    <message>
        <source>The browser failed at %1: %2.</source>
        <translation>浏览器执行 %1 时失败：%2。</translation>
    </message>
    <message>
        <source>The browser ended with code %1.</source>
        <translation>浏览器已退出，退出码为 %1。</translation>
    </message>
    <message>
        <source>The page crashed the browser&apos;s renderer.</source>
        <translation>页面导致浏览器的渲染进程崩溃。</translation>
    </message>
    <message>
        <source>Only a part of the PDF reached %1.</source>
        <translation>PDF 只有一部分传到了 %1。</translation>
    </message>
    <message>
        <source>To trust a key, put it in the queue&apos;s &quot;fingerprint&quot; setting.</source>
        <translation>要信任密钥，请将其填入队列的“fingerprint”设置。</translation>
    </message>
    <message>
        <source>Cannot make a temporary file: %1.</source>
        <translation>无法创建临时文件：%1。</translation>
    </message>
    <message>
        <source>Cannot save the PDF: %1.</source>
        <translation>无法保存 PDF：%1。</translation>
    </message>
    <message>
        <source>%1 answered with HTTP status %2.</source>
        <translation>%1 返回了 HTTP 状态 %2。</translation>
    </message>
    <message>
        <source>The URL gives a file to download, not a page.</source>
        <translation>该 URL 指向的是下载文件，而非页面。</translation>
    </message>
    <message>
        <source>A page may not load %1: addresses.</source>
        <translation>页面不得加载 %1: 地址。</translation>
    </message>
    <message>
        <source>%1 failed: %2.</source>
        <translation>%1 失败：%2。</translation>
    </message>
    <message>
        <source>The PDF lacks %1. %2</source>
        <translation>PDF 缺少 %1。%2</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is not a plain file name: up to %2 bytes, with no folder, colon or leading dot.</source>
        <translation>名称“%1”不是单纯的文件名：最多 %2 字节，不含文件夹或冒号，且不以点开头。</translation>
    </message>
    <message>
        <source>The payload must have exactly one of &quot;url&quot;, &quot;html&quot; and &quot;markdown&quot;, as a string.</source>
        <translation>载荷必须有且仅有“url”、“html”和“markdown”之一，且为字符串。</translation>
    </message>
    <message>
        <source>The payload&apos;s &quot;url&quot; must start with http:// or https://, and be on one of the queue&apos;s hosts.</source>
        <translation>载荷的“url”必须以 http:// 或 https:// 开头，且位于该队列允许的主机上。</translation>
    </message>
    <message>
        <source>%1 is refused, because the queue&apos;s &quot;hosts&quot; setting does not list it.</source>
        <translation>%1 被拒绝，因为它未列入队列的“hosts”设置。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host such as shop.example, *.shop.example or localhost:8080.</source>
        <translation>“%1”不是形如 shop.example、*.shop.example 或 localhost:8080 的主机。</translation>
    </message>
    <message>
        <source>It must be A3, A4, A5, A6, letter, legal, or a size such as &quot;100mm x 150mm&quot;.</source>
        <translation>必须是 A3、A4、A5、A6、letter、legal，或形如 &quot;100mm x 150mm&quot; 的尺寸。</translation>
    </message>
    <message>
        <source>It must be one to four lengths in mm, cm, in or pt, such as &quot;20mm 15mm&quot;.</source>
        <translation>必须是一到四个以 mm、cm、in 或 pt 为单位的长度，例如 &quot;20mm 15mm&quot;。</translation>
    </message>
    <message>
        <source>It must start with sqlite:, postgresql:// or mysql://.</source>
        <translation>必须以 sqlite:、postgresql:// 或 mysql:// 开头。</translation>
    </message>
    <message>
        <source>Cannot open the database %1: %2</source>
        <translation>无法打开数据库 %1：%2</translation>
    </message>
    <message>
        <source>Qt&apos;s %1 driver is not installed.</source>
        <translation>未安装 Qt 的 %1 驱动。</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>The statement needs the field &quot;%1&quot;, which the payload lacks.</source>
        <translation>语句需要字段“%1”，但载荷中没有。</translation>
    </message>
    <message>
        <source>%1 said: %2</source>
        <translation>%1 返回：%2</translation>
    </message>
    <message>
        <source>The worker printed a line that is not an answer: %1</source>
        <translation>工作进程输出了一行不是应答的内容：%1</translation>
    </message>
    <message>
        <source>The worker printed a line longer than 16 MiB.</source>
        <translation>工作进程输出了超过 16 MiB 的一行。</translation>
    </message>
    <message>
        <source>It was cancelled while it ran.</source>
        <translation>已在运行期间被取消。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a duration such as 2h nor a date such as 2026-11-03.</source>
        <translation>“%1”既不是时长（如 2h），也不是日期（如 2026-11-03）。</translation>
    </message>
    <message>
        <source>&quot;%1:&quot; needs a value.</source>
        <translation>“%1:”需要一个值。</translation>
    </message>
    <message>
        <source>A search has at most %1 words and terms.</source>
        <translation>一次搜索最多包含 %1 个词语和条件。</translation>
    </message>
    <message>
        <source>%1 is not a Quayside store.</source>
        <translation>%1 不是 Quayside 存储库。</translation>
    </message>
    <message>
        <source>%1 has format %2, and this Quayside reads up to %3. Use a newer Quayside.</source>
        <translation>%1 的格式版本为 %2，而此 Quayside 最高支持 %3。请使用更新的 Quayside。</translation>
    </message>
    <message>
        <source>The store %1 failed: %2.</source>
        <translation>存储库 %1 出错：%2。</translation>
    </message>
    <message>
        <source>The user has no mail address.</source>
        <translation>该用户没有邮件地址。</translation>
    </message>
    <message>
        <source>The user has no device token.</source>
        <translation>该用户没有设备令牌。</translation>
    </message>
    <message>
        <source>User %1: %2</source>
        <translation>用户 %1：%2</translation>
    </message>
    <message>
        <source>The settings have no campaign &quot;%1&quot;.</source>
        <translation>设置中没有推送活动“%1”。</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>是否想输入“%1”？</translation>
    </message>
    <message>
        <source>The first run of %1 would reach %2 users. Release it to send, or cancel it. Among them:
%3</source>
        <translation>%1 的首次运行将触达 %2 位用户。请放行以发送，或将其取消。其中包括：
%3</translation>
    </message>
    <message numerus="yes">
        <source>%n message(s) failed, and all others went out. %1</source>
        <translation>
            <numerusform>%n 条消息失败，其余均已发出。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>The event has no &quot;%1&quot;.</source>
        <translation>事件中没有“%1”。</translation>
    </message>
    <message>
        <source>The audience of %1 has no user %2.</source>
        <translation>%1 的受众中没有用户 %2。</translation>
    </message>
    <message>
        <source>The campaign %1 is paused.</source>
        <translation>推送活动 %1 已暂停。</translation>
    </message>
    <message>
        <source>The campaign %1 keeps quiet hours.</source>
        <translation>推送活动 %1 正处于免打扰时段。</translation>
    </message>
    <message>
        <source>The audience of %1 needs a column &quot;%2&quot;.</source>
        <translation>%1 的受众需要“%2”列。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a device token.</source>
        <translation>“%1”不是设备令牌。</translation>
    </message>
    <message>
        <source>Unsubscribe</source>
        <translation>退订</translation>
    </message>
    <message>
        <source>MongoDB says: %1</source>
        <translation>MongoDB 返回：%1</translation>
    </message>
    <message>
        <source>The audience is not a filter in JSON: %1</source>
        <translation>受众不是 JSON 格式的筛选条件：%1</translation>
    </message>
    <message>
        <source>The MongoDB URL is faulty: %1</source>
        <translation>MongoDB URL 有误：%1</translation>
    </message>
    <message>
        <source>The MongoDB URL must end with a database&apos;s name.</source>
        <translation>MongoDB URL 必须以数据库名称结尾。</translation>
    </message>
    <message>
        <source>Unsubscribe: %1</source>
        <translation>退订：%1</translation>
    </message>
    <message>
        <source>The notification went to APNs, but no answer came, so it may or may not be delivered. Release the job to send it again, or cancel it.</source>
        <translation>通知已发往 APNs，但未收到响应，无法确定是否送达。请放行任务以重新发送，或将其取消。</translation>
    </message>
    <message>
        <source>APNs says that the device token is dead.</source>
        <translation>APNs 报告该设备令牌已失效。</translation>
    </message>
    <message>
        <source>APNs answered %1: %2</source>
        <translation>APNs 返回了 %1：%2</translation>
    </message>
    <message>
        <source>The APNs key is not a P-256 private key, as a .p8 file holds it.</source>
        <translation>APNs 密钥不是 .p8 文件所含的那种 P-256 私钥。</translation>
    </message>
    <message>
        <source>The database %1 says: %2</source>
        <translation>数据库 %1 返回：%2</translation>
    </message>
    <message>
        <source>Reading the audience failed: %1</source>
        <translation>读取受众失败：%1</translation>
    </message>
    <message>
        <source>Reading the marks failed: %1</source>
        <translation>读取标记失败：%1</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <translation>无法连接 %1：%2。</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 未及时响应。</translation>
    </message>
    <message>
        <source>%1 refused the login: %2. Check the user and the password.</source>
        <translation>%1 拒绝登录：%2。请检查用户名和密码。</translation>
    </message>
    <message>
        <source>The exchange with %1 failed: %2.</source>
        <translation>与 %1 通信失败：%2。</translation>
    </message>
    <message>
        <source>%1 does not let us make or enter the folder %2.</source>
        <translation>%1 不允许创建或进入文件夹 %2。</translation>
    </message>
    <message>
        <source>Cannot save the download: %1.</source>
        <translation>无法保存下载的文件：%1。</translation>
    </message>
    <message>
        <source>%1 kept %2 of the %3 bytes of %4.</source>
        <translation>%4 共 %3 字节，%1 只保存了 %2 字节。</translation>
    </message>
    <message>
        <source>A folder&apos;s listing is longer than %1 MiB. Move old files out of it.</source>
        <translation>文件夹的列表超过 %1 MiB。请移出旧文件。</translation>
    </message>
    <message>
        <source>The host key of %1 is not trusted yet. Its fingerprint is %2.</source>
        <translation>%1 的主机密钥尚未受信任。其指纹为 %2。</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted yet. Its key&apos;s fingerprint is %2.</source>
        <translation>%1 的证书尚未受信任。其密钥指纹为 %2。</translation>
    </message>
    <message>
        <source>The key of %1 has changed from %2 to %3. Someone may be posing as the server: ask its owner before you trust the new one.</source>
        <translation>%1 的密钥已从 %2 变为 %3。可能有人在冒充该服务器：信任新密钥前，请先向其所有者核实。</translation>
    </message>
    <message>
        <source>It must be an ftp://, ftps:// or sftp:// URL, or a local path.</source>
        <translation>必须是 ftp://、ftps:// 或 sftp:// URL，或本地路径。</translation>
    </message>
    <message>
        <source>In a URL, write ? as %3F and # as %23.</source>
        <translation>在 URL 中，? 应写作 %3F，# 应写作 %23。</translation>
    </message>
    <message>
        <source>Cannot get the size of %1.</source>
        <translation>无法获取 %1 的大小。</translation>
    </message>
    <message>
        <source>Cannot move %1 to %2.</source>
        <translation>无法将 %1 移至 %2。</translation>
    </message>
    <message>
        <source>Cannot delete %1.</source>
        <translation>无法删除 %1。</translation>
    </message>
    <message>
        <source>%1 has used TLS before, and now offers none. Someone may be posing as the server, so no password was sent.</source>
        <translation>%1 以前使用 TLS，现在却不再提供。可能有人在冒充该服务器，因此未发送密码。</translation>
    </message>
    <message>
        <source>It said: %1</source>
        <translation>对方返回：%1</translation>
    </message>
    <message>
        <source>A name on an FTP server cannot hold a line break.</source>
        <translation>FTP 服务器上的名称不能包含换行符。</translation>
    </message>
    <message>
        <source>%1 %2 said: %3 %4</source>
        <translation>%1 %2 返回：%3 %4</translation>
    </message>
    <message>
        <source>The header &quot;%1&quot; has a character that a header cannot hold.</source>
        <translation>标头“%1”含有标头中不允许的字符。</translation>
    </message>
    <message>
        <source>It must be a URL that starts with http:// or https://.</source>
        <translation>必须是以 http:// 或 https:// 开头的 URL。</translation>
    </message>
    <message>
        <source>The server lists folders in a form that Quayside does not know: %1</source>
        <translation>Quayside 无法识别该服务器的文件夹列表格式：%1</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>无法使用 %1：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a mail address.</source>
        <translation>“%1”不是邮件地址。</translation>
    </message>
    <message>
        <source>%1 refused the mail: %2</source>
        <translation>%1 拒收邮件：%2</translation>
    </message>
    <message>
        <source>It requires TLS. Set tls = true under [nsq].</source>
        <translation>对方要求 TLS。请在 [nsq] 下设置 tls = true。</translation>
    </message>
    <message>
        <source>It answered: %1.</source>
        <translation>对方返回：%1。</translation>
    </message>
    <message>
        <source>It does not answer.</source>
        <translation>对方没有响应。</translation>
    </message>
    <message>
        <source>It does not state its limits, as nsqd 1.0 and later do.</source>
        <translation>对方未像 nsqd 1.0 及更高版本那样声明其限制。</translation>
    </message>
    <message>
        <source>It has no certificate, and the settings ask for TLS.</source>
        <translation>对方没有证书，而设置要求使用 TLS。</translation>
    </message>
    <message>
        <source>It asks for a secret. Set auth under [nsq].</source>
        <translation>对方要求提供密钥。请在 [nsq] 下设置 auth。</translation>
    </message>
    <message>
        <source>nsqd %1: %2</source>
        <translation>nsqd %1：%2</translation>
    </message>
    <message>
        <source>Its compressed data is damaged.</source>
        <translation>其压缩数据已损坏。</translation>
    </message>
    <message>
        <source>nsqlookupd %1: %2</source>
        <translation>nsqlookupd %1：%2</translation>
    </message>
    <message>
        <source>It does not answer as NSQ does (HTTP status %1).</source>
        <translation>其响应不像是 NSQ（HTTP 状态 %1）。</translation>
    </message>
    <message>
        <source>NSQ takes no empty message.</source>
        <translation>NSQ 不接受空消息。</translation>
    </message>
    <message>
        <source>A message may have %1 bytes at most. If nsqd allows more, set max_message_size under [nsq].</source>
        <translation>一条消息最多 %1 字节。如果 nsqd 允许更大，请在 [nsq] 下设置 max_message_size。</translation>
    </message>
    <message>
        <source>No nsqlookupd knows of any nsqd.</source>
        <translation>所有 nsqlookupd 都未发现任何 nsqd。</translation>
    </message>
    <message>
        <source>It does not speak NSQ&apos;s protocol. Is this nsqd&apos;s TCP port?</source>
        <translation>对方使用的不是 NSQ 协议。这是 nsqd 的 TCP 端口吗？</translation>
    </message>
    <message>
        <source>It sent a message of more than %1 MiB.</source>
        <translation>对方发送了超过 %1 MiB 的消息。</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form.</source>
        <translation>%1 中没有 PEM 格式的证书。</translation>
    </message>
    <message>
        <source>%1 holds no RSA or EC key in PEM form without a passphrase.</source>
        <translation>%1 中没有 PEM 格式且无口令的 RSA 或 EC 密钥。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>No such nsqd is known.</source>
        <translation>未发现该 nsqd。</translation>
    </message>
    <message>
        <source>No nsqd has %1.</source>
        <translation>所有 nsqd 上都没有 %1。</translation>
    </message>
    <message>
        <source>%1 is no longer part of the NSQ cluster</source>
        <translation>%1 已不属于 NSQ 集群</translation>
    </message>
    <message>
        <source>%1 %2 is up again</source>
        <translation>%1 %2 已恢复在线</translation>
    </message>
    <message>
        <source>%1 %2 is down</source>
        <translation>%1 %2 已离线</translation>
    </message>
    <message>
        <source>The backlog of %1 is growing</source>
        <translation>%1 的积压正在增长</translation>
    </message>
    <message>
        <source>It went from %1 to %2 messages in %3.</source>
        <translation>在 %3 内从 %1 条消息增至 %2 条。</translation>
    </message>
    <message>
        <source>%1 has a consumer again</source>
        <translation>%1 重新有了消费者</translation>
    </message>
    <message>
        <source>%1 has no consumer</source>
        <translation>%1 没有消费者</translation>
    </message>
    <message>
        <source>None has been connected for %1. Messages waiting: %2.</source>
        <translation>已有 %1 没有消费者连接。等待中的消息：%2。</translation>
    </message>
    <message>
        <source>The backlog of %1 is small again</source>
        <translation>%1 的积压已回落</translation>
    </message>
    <message>
        <source>%1 has been deleted</source>
        <translation>%1 已被删除</translation>
    </message>
    <message>
        <source>authenticated as %1</source>
        <translation>已认证为 %1</translation>
    </message>
    <message>
        <source>samples %1%</source>
        <translation>采样 %1%</translation>
    </message>
    <message>
        <source>It is not healthy: %1.</source>
        <translation>状况异常：%1。</translation>
    </message>
    <message>
        <source>%1: %2 If its HTTP port is another, set nsqd_http under [nsq].</source>
        <translation>%1：%2 如果其 HTTP 端口不同，请在 [nsq] 下设置 nsqd_http。</translation>
    </message>
    <message>
        <source>The result is too large for an NSQ message, and stays on that machine.</source>
        <translation>结果过大，无法放入 NSQ 消息，已保留在那台机器上。</translation>
    </message>
    <message>
        <source>The outcome of a remote job cannot be sent yet. %1</source>
        <translation>暂时无法发送远程任务的结果。%1</translation>
    </message>
    <message>
        <source>Its message was published again.</source>
        <translation>其消息已重新发布。</translation>
    </message>
    <message>
        <source>Its message went back to NSQ, for whichever machine is free.</source>
        <translation>其消息已退回 NSQ，由空闲的机器接手。</translation>
    </message>
    <message>
        <source>Subscription %1: %2</source>
        <translation>订阅 %1：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the TCP address of an nsqd, such as 127.0.0.1:4150.</source>
        <translation>“%1”不是 nsqd 的 TCP 地址（如 127.0.0.1:4150）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that NSQ takes. Use 1 to 64 ASCII letters, digits, dots, dashes and underscores.</source>
        <translation>“%1”不是 NSQ 接受的名称。请使用 1 到 64 个 ASCII 字母、数字、点、连字符和下划线。</translation>
    </message>
    <message>
        <source>Messages that nsqd accepted: %1.</source>
        <translation>nsqd 已接受的消息：%1。</translation>
    </message>
    <message>
        <source>Line %1 is too long. %2</source>
        <translation>第 %1 行过长。%2</translation>
    </message>
    <message>
        <source>It failed on %1: %2</source>
        <translation>在 %1 上失败：%2</translation>
    </message>
    <message>
        <source>An operator cancelled it on %1.</source>
        <translation>操作员已在 %1 上将其取消。</translation>
    </message>
    <message>
        <source>%1 took it, and has been silent for %2.</source>
        <translation>%1 已接手，但已有 %2 没有响应。</translation>
    </message>
    <message>
        <source>%1 has taken it.</source>
        <translation>%1 已接手。</translation>
    </message>
    <message>
        <source>nsqd %1 went away with its message.</source>
        <translation>nsqd %1 已离线，其消息也随之不可用。</translation>
    </message>
    <message>
        <source>No machine took it from the topic %1 within %2.</source>
        <translation>%2 内没有机器从主题 %1 接手它。</translation>
    </message>
    <message>
        <source>Its message or its answer was lost.</source>
        <translation>其消息或应答已丢失。</translation>
    </message>
    <message>
        <source>No nsqd can be asked whether the topic is safe to watch.</source>
        <translation>无法向任何 nsqd 确认监视该主题是否安全。</translation>
    </message>
    <message>
        <source>Waiting for %1 to have a channel. Until then, watching it would take its messages for good.</source>
        <translation>正在等待 %1 拥有频道。在此之前监视它会永久取走其消息。</translation>
    </message>
    <message numerus="yes">
        <source>Watching %1 on %n node(s).</source>
        <translation>
            <numerusform>正在 %n 个节点上监视 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The item %1 is not JSON of at most 16 MiB, so nothing was taken.</source>
        <translation>条目 %1 不是 16 MiB 以内的 JSON，因此未迁入任何内容。</translation>
    </message>
    <message>
        <source>%1 is not a batch_queue database: %2</source>
        <translation>%1 不是 batch_queue 数据库：%2</translation>
    </message>
    <message numerus="yes">
        <source>Took %n item(s) into the queue &quot;%1&quot;.</source>
        <translation>
            <numerusform>已将 %n 个条目迁入队列“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n had been taken before.</source>
        <translation>
            <numerusform>%n 个此前已迁入。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is this workspace&apos;s own store.</source>
        <translation>%1 是此工作区自己的存储库。</translation>
    </message>
    <message>
        <source>The options have no list of &quot;brands&quot;.</source>
        <translation>选项中没有“brands”列表。</translation>
    </message>
    <message>
        <source>&quot;numberOfProcess&quot; must be a number from 1 to 256, or an object of such numbers.</source>
        <translation>“numberOfProcess”必须是 1 到 256 之间的数字，或由此类数字组成的对象。</translation>
    </message>
    <message>
        <source>Brand %1 of the options needs &quot;optId&quot; and &quot;ftp.host&quot;.</source>
        <translation>选项中的品牌 %1 需要“optId”和“ftp.host”。</translation>
    </message>
    <message>
        <source>There is a brand &quot;%1&quot; already.</source>
        <translation>品牌“%1”已存在。</translation>
    </message>
    <message numerus="yes">
        <source>Added %n brand(s) to the settings.</source>
        <translation>
            <numerusform>已向设置添加 %n 个品牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Write the import script ./import.sh, or name yours as &quot;command&quot; under [feeds].</source>
        <translation>请编写导入脚本 ./import.sh，或在 [feeds] 下用“command”指定你的脚本。</translation>
    </message>
    <message>
        <source>Files of the format &quot;%1&quot; cannot be read, and will go to the ignore folder.</source>
        <translation>无法读取“%1”格式的文件，它们将被移至 ignore 文件夹。</translation>
    </message>
    <message>
        <source>The priority of the brand %1: %2</source>
        <translation>品牌 %1 的优先级：%2</translation>
    </message>
    <message>
        <source>%1 is neither a batch_queue database nor JSON: %2 in line %3.</source>
        <translation>%1 既不是 batch_queue 数据库，也不是 JSON：第 %3 行，%2。</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>Cannot copy %1: %2.</source>
        <translation>无法复制 %1：%2。</translation>
    </message>
    <message>
        <source>The files of %1 changed while the store was copied. Try again.</source>
        <translation>复制存储库期间，%1 的文件发生了变化。请重试。</translation>
    </message>
    <message>
        <source>Cannot write the backup: %1</source>
        <translation>无法写入备份：%1</translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>%1 is not a whole Quayside backup.</source>
        <translation>%1 不是完整的 Quayside 备份。</translation>
    </message>
    <message>
        <source>Cannot make a folder in %1: %2</source>
        <translation>无法在 %1 中创建文件夹：%2</translation>
    </message>
    <message>
        <source>%1 exists already. Restore into an empty folder.</source>
        <translation>%1 已存在。请还原到空文件夹。</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>It runs %1.</source>
        <translation>运行 %1。</translation>
    </message>
    <message>
        <source>It sends jobs to the topic %1.</source>
        <translation>将任务发送到主题 %1。</translation>
    </message>
    <message>
        <source>Cannot connect to %1: %2.</source>
        <translation>无法连接到 %1：%2。</translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation>已连接到 %1。</translation>
    </message>
    <message>
        <source>%1 has no upload folder yet. If the path is right, the first poll makes it.</source>
        <translation>%1 还没有 upload 文件夹。如果路径正确，首次轮询时会创建。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n upload(s).</source>
        <translation>
            <numerusform>%1 有 %n 个上传文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not on the server yet.</source>
        <translation>%1 尚不在服务器上。</translation>
    </message>
    <message>
        <source>%1 is not in one of the formats of %2.</source>
        <translation>%1 不属于 %2 的任何格式。</translation>
    </message>
    <message>
        <source>Not polled yet</source>
        <translation>尚未轮询</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>久无文件</translation>
    </message>
    <message>
        <source>Needs a decision</source>
        <translation>待决定</translation>
    </message>
    <message>
        <source>Import failed</source>
        <translation>导入失败</translation>
    </message>
    <message>
        <source>Poll failed</source>
        <translation>轮询失败</translation>
    </message>
    <message numerus="yes">
        <source>Retrying %n job(s).</source>
        <translation>
            <numerusform>正在重试 %n 个任务。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cancelled %n job(s).</source>
        <translation>
            <numerusform>已取消 %n 个任务。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n job(s).</source>
        <translation>
            <numerusform>已删除 %n 个任务。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Released %n job(s).</source>
        <translation>
            <numerusform>已放行 %n 个任务。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed the priority of %n job(s).</source>
        <translation>
            <numerusform>已更改 %n 个任务的优先级。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n job(s) due.</source>
        <translation>
            <numerusform>已将 %n 个任务设为立即运行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more will be cancelled once stopped.</source>
        <translation>
            <numerusform>另有 %n 个将在停止后取消。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n job(s) with the key of an unfinished one.</source>
        <translation>
            <numerusform>已略过 %n 个与未完成任务的键相同的任务。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n job(s) not found in one of these states: %1.</source>
        <translation>
            <numerusform>已略过 %n 个不处于以下状态的任务：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message numerus="yes">
        <source>Took back &quot;%1&quot; for %n job(s).</source>
        <translation>
            <numerusform>已对 %n 个任务撤销“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n had moved on since.</source>
        <translation>
            <numerusform>%n 个此后已发生变化。</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings have no queue &quot;%1&quot;.</source>
        <translation>设置中没有队列“%1”。</translation>
    </message>
    <message>
        <source>The queue is paused.</source>
        <translation>队列已暂停。</translation>
    </message>
    <message>
        <source>The queue has no handler, so the job waits for another program to pop it.</source>
        <translation>该队列没有处理程序，任务正等待其他程序取出。</translation>
    </message>
    <message>
        <source>Job %1 is ahead of it in the lane &quot;%2&quot;, and is %3.</source>
        <translation>任务 %1 在通道“%2”中排在它前面，状态为 %3。</translation>
    </message>
    <message>
        <source>Its next attempt is in %1.</source>
        <translation>下次尝试在 %1 后。</translation>
    </message>
    <message>
        <source>It is due in %1.</source>
        <translation>将在 %1 后到期。</translation>
    </message>
    <message>
        <source>The queue has reached its rate, and goes on in %1.</source>
        <translation>队列已达速率上限，将在 %1 后继续。</translation>
    </message>
    <message>
        <source>The queue&apos;s next batch starts in %1.</source>
        <translation>队列的下一批次将在 %1 后开始。</translation>
    </message>
    <message numerus="yes">
        <source>The queue is running %n job(s), and has no free slot.</source>
        <translation>
            <numerusform>队列正在运行 %n 个任务，没有空位。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is about to start.</source>
        <translation>即将开始。</translation>
    </message>
    <message>
        <source>There is no job %1.</source>
        <translation>任务 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 is sent for each event. Push one to the queue &quot;%2&quot;.</source>
        <translation>%1 按事件发送。请向队列“%2”推入一个事件。</translation>
    </message>
    <message>
        <source>The audience is empty.</source>
        <translation>受众为空。</translation>
    </message>
    <message>
        <source>Its templates fit its audience.</source>
        <translation>其模板与受众匹配。</translation>
    </message>
    <message>
        <source>%1 has times of its own, so it can only be sent now.</source>
        <translation>%1 有自己的发送时间，因此只能立即发送。</translation>
    </message>
    <message>
        <source>Job %1 is queued, but may have to wait. %2</source>
        <translation>任务 %1 已加入队列，但可能需要等待。%2</translation>
    </message>
    <message>
        <source>Nothing was added, since job %1 of this campaign is %2.</source>
        <translation>未添加任何内容，因为此推送活动的任务 %1 状态为 %2。</translation>
    </message>
    <message>
        <source>A test by mail needs the [mail] settings.</source>
        <translation>邮件测试需要 [mail] 设置。</translation>
    </message>
    <message>
        <source>The address is on the suppression list.</source>
        <translation>该地址在屏蔽名单中。</translation>
    </message>
    <message>
        <source>Its job was cancelled or deleted.</source>
        <translation>其任务已被取消或删除。</translation>
    </message>
    <message>
        <source>Job %1 is %2. %3</source>
        <translation>任务 %1 的状态为 %2。%3</translation>
    </message>
    <message>
        <source>The user is not in the audience.</source>
        <translation>该用户不在受众中。</translation>
    </message>
    <message>
        <source>The user already has the mark %1.</source>
        <translation>该用户已有标记 %1。</translation>
    </message>
    <message>
        <source>The user is in the audience, and the next run sends it.</source>
        <translation>该用户在受众中，下次运行时将发送。</translation>
    </message>
    <message>
        <source>No event for this user has been handled.</source>
        <translation>尚未处理过该用户的任何事件。</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>未发送</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>已启用</translation>
    </message>
    <message>
        <source>Scheduled</source>
        <translation>已计划</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>发送中</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已挂起</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>已发送</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Give the brand a name.</source>
        <translation>请为品牌命名。</translation>
    </message>
    <message>
        <source>Give the server&apos;s URL, or a local folder.</source>
        <translation>请提供服务器的 URL 或本地文件夹。</translation>
    </message>
    <message>
        <source>Name the import script: the settings have none that all brands share.</source>
        <translation>请指定导入脚本：设置中没有所有品牌共用的脚本。</translation>
    </message>
    <message>
        <source>%1 is a workspace already.</source>
        <translation>%1 已经是工作区。</translation>
    </message>
    <message numerus="yes">
        <source>Connected to %n nsqd.</source>
        <translation>
            <numerusform>已连接到 %n 个 nsqd。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be monitored. %2</source>
        <translation>无法监控 %1。%2</translation>
    </message>
    <message>
        <source>It prints with %1 to %2.</source>
        <translation>使用 %1 打印到 %2。</translation>
    </message>
    <message>
        <source>The settings name no NSQ server. Add [nsq] with nsqd = [&quot;127.0.0.1:4150&quot;], or with lookupd = [&quot;http://127.0.0.1:4161&quot;].</source>
        <translation>设置中未指定 NSQ 服务器。请添加 [nsq]，并设置 nsqd = [&quot;127.0.0.1:4150&quot;] 或 lookupd = [&quot;http://127.0.0.1:4161&quot;]。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>A payload may be 16 MiB at most.</source>
        <translation>载荷最大为 16 MiB。</translation>
    </message>
    <message>
        <source>It has no value for &quot;%1&quot;.</source>
        <translation>缺少“%1”的值。</translation>
    </message>
    <message>
        <source>One push takes 2 GiB at most. Split the input.</source>
        <translation>一次最多推入 2 GiB。请拆分输入。</translation>
    </message>
    <message>
        <source>Nothing was pushed.</source>
        <translation>未推入任何内容。</translation>
    </message>
    <message>
        <source>The queue &quot;%1&quot; has a handler, so only the engine takes its jobs.</source>
        <translation>队列“%1”有处理程序，因此只有引擎能取出其任务。</translation>
    </message>
    <message>
        <source>The connection uses no encryption, so there is no key to trust.</source>
        <translation>该连接未加密，因此没有可信任的密钥。</translation>
    </message>
    <message>
        <source>%1 is trusted. Its key is %2</source>
        <translation>%1 已受信任。其密钥为 %2</translation>
    </message>
    <message>
        <source>%1 is not known yet. Check with its owner that its key is %2</source>
        <translation>%1 尚属未知。请向其所有者核实密钥是否为 %2</translation>
    </message>
    <message>
        <source>The key of %1 has changed since it was trusted, so someone may be posing as it. Check with its owner that the new key is %2</source>
        <translation>%1 的密钥在受信任后发生了变化，可能有人在冒充它。请向其所有者核实新密钥是否为 %2</translation>
    </message>
    <message>
        <source>These settings are valid, and name nothing to connect to.</source>
        <translation>这些设置有效，且未指定任何需要连接的对象。</translation>
    </message>
    <message>
        <source>%1, column &quot;%2&quot;: %3</source>
        <translation>%1，“%2”列：%3</translation>
    </message>
    <message>
        <source>%1, column %2: %3</source>
        <translation>%1，第 %2 列：%3</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot;, which &quot;key&quot; names, is missing.</source>
        <translation>缺少“key”指定的列“%1”。</translation>
    </message>
    <message>
        <source>%1, column &quot;%2&quot;: &quot;%3&quot; is not spelled like &quot;%4&quot; in %5.</source>
        <translation>%1，“%2”列：“%3”与%5中“%4”的写法不一致。</translation>
    </message>
    <message>
        <source>%1, column &quot;%2&quot;: &quot;%3&quot; can be read in two ways, and no other value tells which is meant.</source>
        <translation>%1，“%2”列：“%3”有两种解读方式，且无法从其他值判断是哪一种。</translation>
    </message>
    <message>
        <source>Set &quot;date_order&quot; to &quot;dmy&quot; or &quot;mdy&quot;.</source>
        <translation>请将“date_order”设为 &quot;dmy&quot; 或 &quot;mdy&quot;。</translation>
    </message>
    <message>
        <source>Set &quot;decimal_mark&quot; to &quot;point&quot; or &quot;comma&quot;.</source>
        <translation>请将“decimal_mark”设为 &quot;point&quot; 或 &quot;comma&quot;。</translation>
    </message>
    <message>
        <source>The row is longer than the limit of %1 MiB. It may open a quote that is never closed.</source>
        <translation>该行超过 %1 MiB 的上限。其中可能有未闭合的引号。</translation>
    </message>
    <message>
        <source>A quote opens here and is never closed. The file may be cut short.</source>
        <translation>此处的引号始终未闭合。文件可能被截断了。</translation>
    </message>
    <message>
        <source>A quote opens here, and text follows the one that closes it. A quote inside a quoted cell must be doubled.</source>
        <translation>此处开始的引号在闭合后还跟有文本。带引号的单元格内的引号必须写两次。</translation>
    </message>
    <message>
        <source>It is a folder or a pipe, not a file.</source>
        <translation>这是文件夹或管道，不是文件。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>无法写入输出：%1。</translation>
    </message>
    <message>
        <source>The archive is damaged.</source>
        <translation>压缩包已损坏。</translation>
    </message>
    <message>
        <source>The archive is cut short.</source>
        <translation>压缩包被截断了。</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 MiB, the limit for its size.</source>
        <translation>解压后超过 %1 MiB，即此大小的压缩包的上限。</translation>
    </message>
    <message>
        <source>The archive is packed by a method other than the usual one, Deflate.</source>
        <translation>压缩包未使用常规的 Deflate 压缩方法。</translation>
    </message>
    <message>
        <source>There is not enough memory to read the file.</source>
        <translation>内存不足，无法读取文件。</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is unknown. Set &quot;encoding&quot; to a name such as windows-1252.</source>
        <translation>未知的编码“%1”。请将“encoding”设为 windows-1252 之类的名称。</translation>
    </message>
    <message>
        <source>It holds a NUL byte, so it is not %1 text.</source>
        <translation>含有 NUL 字节，因此不是 %1 文本。</translation>
    </message>
    <message>
        <source>It holds bytes that are not %1 text.</source>
        <translation>含有不属于 %1 文本的字节。</translation>
    </message>
    <message>
        <source>Set &quot;encoding&quot; (--encoding) to what the file was saved in, such as windows-1252 or UTF-16LE.</source>
        <translation>请将“encoding”（--encoding）设为文件保存时的编码，例如 windows-1252 或 UTF-16LE。</translation>
    </message>
    <message>
        <source>line %1 of %2: %3</source>
        <translation>%2 第 %1 行：%3</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The archive is cut short or damaged.</source>
        <translation>压缩包被截断或已损坏。</translation>
    </message>
    <message>
        <source>The archive&apos;s list of files is larger than the limit of %1 MiB.</source>
        <translation>压缩包的文件列表超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The archive is protected by a password. Send it without one.</source>
        <translation>压缩包受密码保护。请发送不带密码的压缩包。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; could be either &quot;%2&quot; (column %3) or &quot;%4&quot; (column %5). Rename one of them, or name the right one in &quot;from&quot;.</source>
        <translation>列“%1”既可能是“%2”（第 %3 列），也可能是“%4”（第 %5 列）。请重命名其中一列，或在“from”中指定正确的列。</translation>
    </message>
    <message>
        <source>The table is empty, without even a header. It must have: %1.</source>
        <translation>表格为空，连表头也没有。必须包含：%1。</translation>
    </message>
    <message>
        <source>None of the columns is there: %1.</source>
        <translation>所有列都不存在：%1。</translation>
    </message>
    <message>
        <source>A required column is missing: %1.</source>
        <translation>缺少必需的列：%1。</translation>
    </message>
    <message>
        <source>The file&apos;s headings are: %1. If one of them is meant, add it to the column&apos;s &quot;from&quot;.</source>
        <translation>文件的列标题为：%1。如果所需的列在其中，请将它添加到该列的“from”。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot;, which &quot;key&quot; names, is missing. The file&apos;s headings are: %2.</source>
        <translation>缺少“key”指定的列“%1”。文件的列标题为：%2。</translation>
    </message>
    <message>
        <source>row %1: &quot;header_row&quot; names this row, but it is empty.</source>
        <translation>第 %1 行：“header_row”指定了此行，但它是空的。</translation>
    </message>
    <message>
        <source>A short stretch of the file grows to more than the limit of %1 MiB once its repeated text and left-out cells are filled in.</source>
        <translation>补全重复文本和省略的单元格后，文件中的一小段内容超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>It is named like an archive, but is not one.</source>
        <translation>文件名像压缩包，但实际不是。</translation>
    </message>
    <message>
        <source>It is an OpenDocument file. Save it as .xlsx or .csv.</source>
        <translation>这是 OpenDocument 文件。请另存为 .xlsx 或 .csv。</translation>
    </message>
    <message>
        <source>The archive holds several tables (%1). Send one in each.</source>
        <translation>压缩包中有多个表格（%1）。每个压缩包请只放一个。</translation>
    </message>
    <message>
        <source>The workbook is encrypted. Save it without a password.</source>
        <translation>工作簿已加密。请去掉密码后保存。</translation>
    </message>
    <message>
        <source>It is an old Excel workbook (.xls). Save it as .xlsx or .csv.</source>
        <translation>这是旧版 Excel 工作簿（.xls）。请另存为 .xlsx 或 .csv。</translation>
    </message>
    <message>
        <source>It is a web page, not a table.</source>
        <translation>这是网页，不是表格。</translation>
    </message>
    <message>
        <source>It is an Excel 2003 XML workbook. Save it as .xlsx or .csv.</source>
        <translation>这是 Excel 2003 XML 工作簿。请另存为 .xlsx 或 .csv。</translation>
    </message>
    <message>
        <source>It is empty. The export or the upload may have failed.</source>
        <translation>文件为空。导出或上传可能失败了。</translation>
    </message>
    <message>
        <source>It is named like a workbook, but is not one. If it is text, name it .csv.</source>
        <translation>文件名像工作簿，但实际不是。如果是文本，请将扩展名改为 .csv。</translation>
    </message>
    <message>
        <source>The archive holds no CSV, XML or XLSX file.</source>
        <translation>压缩包中没有 CSV、XML 或 XLSX 文件。</translation>
    </message>
    <message>
        <source>%1: It has more than the limit of %2 columns.</source>
        <translation>%1：列数超过 %2 的上限。</translation>
    </message>
    <message>
        <source>%1, column %2: The cell is larger than the limit of %3 MiB.</source>
        <translation>%1，第 %2 列：单元格超过 %3 MiB 的上限。</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1: The file is cut short. Its last row has no line end, and only %2 of %3 cells.</source>
        <translation>%1：文件被截断了。最后一行没有换行符，且只有 %2 个单元格（应有 %3 个）。</translation>
    </message>
    <message>
        <source>Bad rows: %1 of %2, and &quot;bad_rows&quot; allows %3%.</source>
        <translation>%2 行中有 %1 个错误行，而“bad_rows”只允许 %3%。</translation>
    </message>
    <message>
        <source>A value is required, but the cell is empty.</source>
        <translation>此值为必填，但单元格为空。</translation>
    </message>
    <message>
        <source>The formula was saved without its value. Open the workbook in a spreadsheet and save it again.</source>
        <translation>公式保存时未包含其值。请用电子表格软件打开工作簿并重新保存。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a spreadsheet&apos;s error, not a value.</source>
        <translation>“%1”是电子表格的错误提示，不是值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has lost digits, since a spreadsheet took it for a number. The column must be formatted as text before it is filled.</source>
        <translation>“%1”被电子表格当作数字，已丢失部分数位。填写前必须将该列设为文本格式。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date, or is one that needs &quot;date_order&quot; set.</source>
        <translation>“%1”不是日期，或需要设置“date_order”才能识别。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false.</source>
        <translation>“%1”既不是 true 也不是 false。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not follow the column&apos;s &quot;decimal_mark&quot; or &quot;date_order&quot;, as set or as most of its values show it.</source>
        <translation>“%1”不符合该列的“decimal_mark”或“date_order”（来自设置，或由多数值推断）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands under no heading. A cell may hold a delimiter without quotes, or the header may be another row (&quot;header_row&quot;).</source>
        <translation>“%1”没有对应的列标题。可能有单元格含有分隔符却未加引号，或表头在另一行（“header_row”）。</translation>
    </message>
    <message>
        <source>The row has more cells than the others. One of them may hold a delimiter without quotes.</source>
        <translation>该行的单元格比其他行多。可能有单元格含有分隔符却未加引号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; marks a row of totals, which is no record.</source>
        <translation>“%1”表明这是合计行，不是记录。</translation>
    </message>
    <message>
        <source>the XML of the workbook&apos;s texts</source>
        <translation>工作簿文本的 XML</translation>
    </message>
    <message>
        <source>The workbook holds more than the limit of %1 MiB of text.</source>
        <translation>工作簿中的文本超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The workbook&apos;s part %1 is larger than the limit of %2 MiB.</source>
        <translation>工作簿的部件 %1 超过 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>The workbook is damaged: its part %1 is not well-formed XML.</source>
        <translation>工作簿已损坏：其部件 %1 不是格式正确的 XML。</translation>
    </message>
    <message>
        <source>The workbook has no sheet with cells.</source>
        <translation>工作簿中没有含单元格的工作表。</translation>
    </message>
    <message>
        <source>The workbook has no visible sheet. Name a hidden one with &quot;sheet&quot; (--sheet).</source>
        <translation>工作簿中没有可见的工作表。请用“sheet”（--sheet）指定隐藏的工作表。</translation>
    </message>
    <message>
        <source>The workbook has no sheet &quot;%1&quot;. It has: %2.</source>
        <translation>工作簿中没有工作表“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>It is a binary Excel workbook (.xlsb). Save it as .xlsx or .csv.</source>
        <translation>这是二进制 Excel 工作簿（.xlsb）。请另存为 .xlsx 或 .csv。</translation>
    </message>
    <message>
        <source>It is a ZIP archive, but not an Excel workbook.</source>
        <translation>这是 ZIP 压缩包，但不是 Excel 工作簿。</translation>
    </message>
    <message>
        <source>The workbook is damaged: its part %1 is missing.</source>
        <translation>工作簿已损坏：缺少部件 %1。</translation>
    </message>
    <message>
        <source>row %1: It has more than the limit of %2 columns.</source>
        <translation>第 %1 行：列数超过 %2 的上限。</translation>
    </message>
    <message>
        <source>row %1, column %2: The workbook is damaged: the cell&apos;s text is missing from it.</source>
        <translation>第 %1 行，第 %2 列：工作簿已损坏：缺少该单元格的文本。</translation>
    </message>
    <message>
        <source>If another sheet is meant, name it with &quot;sheet&quot; (--sheet): %1.</source>
        <translation>如需其他工作表，请用“sheet”（--sheet）指定：%1。</translation>
    </message>
    <message>
        <source>the sheet&apos;s XML</source>
        <translation>工作表的 XML</translation>
    </message>
    <message>
        <source>A &quot;&lt;&quot; starts no tag. In text it is written &quot;&amp;lt;&quot;.</source>
        <translation>有一个“&lt;”不是标签的开头。在文本中应写作“&amp;lt;”。</translation>
    </message>
    <message>
        <source>The XML holds no element. The file may be cut short, or not be XML.</source>
        <translation>XML 中没有元素。文件可能被截断了，或者不是 XML。</translation>
    </message>
    <message>
        <source>The file is cut short inside a tag.</source>
        <translation>文件在标签内部被截断。</translation>
    </message>
    <message>
        <source>The element &lt;%1&gt; is never closed. The file may be cut short.</source>
        <translation>元素 &lt;%1&gt; 始终未闭合。文件可能被截断了。</translation>
    </message>
    <message>
        <source>&lt;/%1&gt; closes an element that is not open.</source>
        <translation>&lt;/%1&gt; 闭合了一个未打开的元素。</translation>
    </message>
    <message>
        <source>&lt;/%1&gt; stands where &lt;%2&gt; should be closed.</source>
        <translation>应闭合 &lt;%2&gt; 之处出现了 &lt;/%1&gt;。</translation>
    </message>
    <message>
        <source>A record or tag is longer than the limit of %1 MiB. It may never be closed.</source>
        <translation>有记录或标签超过 %1 MiB 的上限。它可能始终未闭合。</translation>
    </message>
    <message>
        <source>Elements are nested deeper than the limit of %1 levels.</source>
        <translation>元素嵌套超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 different elements and attributes.</source>
        <translation>文件中不同的元素和属性超过 %1 种的上限。</translation>
    </message>
    <message>
        <source>A name, with the names above it, is longer than the limit of %1 bytes.</source>
        <translation>有名称连同其上级名称超过 %1 字节的上限。</translation>
    </message>
    <message>
        <source>Its records have more than the limit of %1 columns.</source>
        <translation>其记录的列数超过 %1 的上限。</translation>
    </message>
    <message>
        <source>Set &quot;record&quot; (--record) to the element that makes a row, such as %1.</source>
        <translation>请将“record”（--record）设为构成一行的元素，例如 %1。</translation>
    </message>
    <message>
        <source>No one element plainly repeats.</source>
        <translation>没有明显重复出现的元素。</translation>
    </message>
    <message>
        <source>It has no element &quot;%1&quot;.</source>
        <translation>没有元素“%1”。</translation>
    </message>
    <message>
        <source>The file changed while it was read.</source>
        <translation>文件在读取期间发生了变化。</translation>
    </message>
    <message>
        <source>record %1</source>
        <translation>第 %1 条记录</translation>
    </message>
    <message>
        <source>The entity &amp;%1; is not defined as plain text in the file itself. External entities and DTDs are never loaded.</source>
        <translation>实体 &amp;%1; 未在文件本身中定义为纯文本。外部实体和 DTD 一律不会加载。</translation>
    </message>
    <message>
        <source>The XML is not well-formed: %1.</source>
        <translation>XML 格式不正确：%1。</translation>
    </message>
    <message>
        <source>Text cannot be compared with a number. Make it one with &quot;| plus: 0&quot;.</source>
        <translation>文本不能与数字比较。请用“| plus: 0”将其转为数字。</translation>
    </message>
    <message>
        <source>The loops take more than %1 steps.</source>
        <translation>循环超过 %1 步。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not defined.</source>
        <translation>“%1”未定义。</translation>
    </message>
    <message>
        <source>The number is too large.</source>
        <translation>数字过大。</translation>
    </message>
    <message>
        <source>It divides by zero.</source>
        <translation>除数为零。</translation>
    </message>
    <message>
        <source>%1 has no property &quot;%2&quot;.</source>
        <translation>%1 没有属性“%2”。</translation>
    </message>
    <message>
        <source>No item has the property &quot;%1&quot;.</source>
        <translation>没有任何条目具有属性“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; cannot be put in order.</source>
        <translation>“%1”和“%2”无法比较先后。</translation>
    </message>
    <message>
        <source>There is no filter &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>没有过滤器“%1”。是否想输入“%2”？</translation>
    </message>
    <message>
        <source>The tag ends where it needs %1.</source>
        <translation>标签在需要%1之处结束了。</translation>
    </message>
    <message>
        <source>Expected %1, but found &quot;%2&quot;.</source>
        <translation>应为%1，但遇到了“%2”。</translation>
    </message>
    <message>
        <source>the end of the tag</source>
        <translation>标签结尾</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>It is nested more than %1 deep.</source>
        <translation>嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>A quotation mark is not closed.</source>
        <translation>有引号未闭合。</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>a filter</source>
        <translation>过滤器</translation>
    </message>
    <message>
        <source>The filter &quot;%1&quot; needs an argument.</source>
        <translation>过滤器“%1”需要参数。</translation>
    </message>
    <message>
        <source>The filter &quot;%1&quot; has too many arguments.</source>
        <translation>过滤器“%1”的参数过多。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not closed by &quot;%2&quot;.</source>
        <translation>“%1”未用“%2”闭合。</translation>
    </message>
    <message>
        <source>The tag has no name.</source>
        <translation>标签没有名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not closed by &quot;end%1&quot;.</source>
        <translation>“%1”未用“end%1”闭合。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong here.</source>
        <translation>“%1”不应出现在此处。</translation>
    </message>
    <message>
        <source>There is no tag &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>没有标签“%1”。是否想输入“%2”？</translation>
    </message>
    <message>
        <source>The text is longer than %1 characters.</source>
        <translation>文本超过 %1 个字符。</translation>
    </message>
    <message>
        <source>The range has more than %1 numbers.</source>
        <translation>范围包含的数字超过 %1 个。</translation>
    </message>
    <message>
        <source>Front matter has only &quot;subject&quot;, on one line, and no &quot;%1&quot;.</source>
        <translation>头部信息只能有一行“subject”，不能有“%1”。</translation>
    </message>
    <message>
        <source>It must start with &quot;subject: …&quot; between two lines of &quot;---&quot;.</source>
        <translation>必须以夹在两行“---”之间的“subject: …”开头。</translation>
    </message>
    <message>
        <source>It must be an smtp:// or smtps:// URL.</source>
        <translation>必须是 smtp:// 或 smtps:// URL。</translation>
    </message>
    <message>
        <source>It needs the [mail] settings.</source>
        <translation>需要 [mail] 设置。</translation>
    </message>
    <message>
        <source>It is not a regular expression: %1.</source>
        <translation>不是正则表达式：%1。</translation>
    </message>
    <message>
        <source>It must name at least one format.</source>
        <translation>必须至少指定一种格式。</translation>
    </message>
    <message>
        <source>It must be a folder&apos;s name or path, or &quot;.&quot;.</source>
        <translation>必须是文件夹的名称或路径，或 &quot;.&quot;。</translation>
    </message>
    <message>
        <source>A local folder takes none. A server&apos;s URL starts with ftp://, ftps:// or sftp://.</source>
        <translation>本地文件夹不需要此项。服务器的 URL 以 ftp://、ftps:// 或 sftp:// 开头。</translation>
    </message>
    <message>
        <source>It applies only to an sftp:// URL.</source>
        <translation>仅适用于 sftp:// URL。</translation>
    </message>
    <message>
        <source>%1 is the same folder as %2.</source>
        <translation>%1 与 %2 是同一个文件夹。</translation>
    </message>
    <message>
        <source>Name the import script here or under [feeds].</source>
        <translation>请在此处或 [feeds] 下指定导入脚本。</translation>
    </message>
    <message>
        <source>It must be a name of letters, digits and _, or several with dots between them.</source>
        <translation>必须是由字母、数字和 _ 组成的名称，或以点分隔的多个此类名称。</translation>
    </message>
    <message>
        <source>It must be two times of day, such as &quot;22:00-08:00&quot;.</source>
        <translation>必须是一天中的两个时刻，例如 &quot;22:00-08:00&quot;。</translation>
    </message>
    <message>
        <source>It must start with https:// or mailto:.</source>
        <translation>必须以 https:// 或 mailto: 开头。</translation>
    </message>
    <message>
        <source>It must start with sqlite:, postgresql://, mysql:// or mongodb://.</source>
        <translation>必须以 sqlite:、postgresql://、mysql:// 或 mongodb:// 开头。</translation>
    </message>
    <message>
        <source>It must be the app&apos;s bundle id, such as &quot;example.shop.app&quot;.</source>
        <translation>必须是应用的 Bundle ID，例如 &quot;example.shop.app&quot;。</translation>
    </message>
    <message>
        <source>It must be an https:// URL.</source>
        <translation>必须是 https:// URL。</translation>
    </message>
    <message>
        <source>It needs at least one channel.</source>
        <translation>至少需要一个渠道。</translation>
    </message>
    <message>
        <source>It must name a queue that nothing else handles.</source>
        <translation>必须指定一个没有其他处理方的队列。</translation>
    </message>
    <message>
        <source>A campaign has only one of &quot;every&quot;, &quot;cron&quot; and &quot;on&quot;.</source>
        <translation>推送活动只能有“every”、“cron”和“on”之一。</translation>
    </message>
    <message>
        <source>It needs at least one template.</source>
        <translation>至少需要一个模板。</translation>
    </message>
    <message>
        <source>It cannot go with &quot;on&quot; or &quot;key&quot;, which tell occurrences apart themselves.</source>
        <translation>不能与“on”或“key”同用，它们本身就能区分场次。</translation>
    </message>
    <message>
        <source>A marked user gets nothing more, so it cannot go with &quot;repeat&quot; or &quot;key&quot;.</source>
        <translation>已标记的用户不会再收到消息，因此不能与“repeat”或“key”同用。</translation>
    </message>
    <message>
        <source>It needs the [messages] settings, which name the shop&apos;s database.</source>
        <translation>需要 [messages] 设置来指定商店的数据库。</translation>
    </message>
    <message>
        <source>It must have one address for each in &quot;nsqd&quot;, in the same order.</source>
        <translation>必须与“nsqd”中的地址一一对应，且顺序相同。</translation>
    </message>
    <message>
        <source>Name at least one server, in &quot;nsqd&quot; or in &quot;lookupd&quot;.</source>
        <translation>请在“nsqd”或“lookupd”中至少指定一台服务器。</translation>
    </message>
    <message>
        <source>&quot;certificate_file&quot; and &quot;key_file&quot; go together.</source>
        <translation>“certificate_file”和“key_file”必须同时设置。</translation>
    </message>
    <message>
        <source>It needs a server in the [nsq] settings.</source>
        <translation>需要在 [nsq] 设置中指定服务器。</translation>
    </message>
    <message>
        <source>That queue sends its jobs to this same topic, so they would never end.</source>
        <translation>该队列会把任务发送到同一主题，因此会无限循环。</translation>
    </message>
    <message>
        <source>The subscription &quot;%1&quot; reads it too, so each would get only some of the messages. Give this one a channel of its own.</source>
        <translation>订阅“%1”也在读取它，因此双方都只能收到部分消息。请为此订阅指定单独的频道。</translation>
    </message>
    <message>
        <source>It applies only to a queue with &quot;%1&quot;.</source>
        <translation>仅适用于设置了“%1”的队列。</translation>
    </message>
    <message>
        <source>They leave no room on the paper.</source>
        <translation>纸张上已没有剩余空间。</translation>
    </message>
    <message>
        <source>It must be a number of jobs in a period, such as &quot;10/s&quot; or &quot;500/15m&quot;.</source>
        <translation>必须是一段时间内的任务数，例如 &quot;10/s&quot; 或 &quot;500/15m&quot;。</translation>
    </message>
    <message>
        <source>It is not the name of a header.</source>
        <translation>不是有效的标头名称。</translation>
    </message>
    <message>
        <source>A queue has only one handler.</source>
        <translation>一个队列只能有一个处理程序。</translation>
    </message>
    <message>
        <source>It leads back to this queue, so one job would make others without end.</source>
        <translation>它会绕回此队列，因此一个任务会无休止地产生新任务。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time zone. Name one such as &quot;Europe/Berlin&quot; or &quot;UTC&quot;.</source>
        <translation>“%1”不是时区。请指定如 &quot;Europe/Berlin&quot; 或 &quot;UTC&quot; 的时区。</translation>
    </message>
    <message>
        <source>A schedule needs either &quot;cron&quot; or &quot;every&quot;.</source>
        <translation>计划需要“cron”或“every”之一。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1 is larger than 8 MiB.</source>
        <translation>%1 大于 8 MiB。</translation>
    </message>
    <message>
        <source>It must be true or false, without quotes.</source>
        <translation>必须是 true 或 false，不带引号。</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2, without quotes.</source>
        <translation>必须是 %1 到 %2 之间的整数，不带引号。</translation>
    </message>
    <message>
        <source>It must be a duration in quotes, such as &quot;30s&quot; or &quot;5m&quot;.</source>
        <translation>必须是带引号的时长，例如 &quot;30s&quot; 或 &quot;5m&quot;。</translation>
    </message>
    <message>
        <source>It must be at least %1.</source>
        <translation>不得小于 %1。</translation>
    </message>
    <message>
        <source>It must be a list of texts, each in quotes.</source>
        <translation>必须是文本列表，每项都带引号。</translation>
    </message>
    <message>
        <source>It must be a list of the program and its arguments, such as [&quot;node&quot;, &quot;worker.js&quot;].</source>
        <translation>必须是由程序及其参数组成的列表，例如 [&quot;node&quot;, &quot;worker.js&quot;]。</translation>
    </message>
    <message>
        <source>It must be a share in quotes, from &quot;0%&quot; to &quot;100%&quot;.</source>
        <translation>必须是带引号的百分比，从 &quot;0%&quot; 到 &quot;100%&quot;。</translation>
    </message>
    <message>
        <source>A name has up to 100 letters, digits and _ . : - and starts with no sign.</source>
        <translation>名称最多包含 100 个字母、数字和 _ . : - 字符，且不能以符号开头。</translation>
    </message>
    <message>
        <source>It must be a list of tables, such as [{ name = &quot;sku&quot; }].</source>
        <translation>必须是表的列表，例如 [{ name = &quot;sku&quot; }]。</translation>
    </message>
    <message>
        <source>%1 needs &quot;%2&quot;.</source>
        <translation>%1 需要“%2”。</translation>
    </message>
    <message>
        <source>It must be text in quotes.</source>
        <translation>必须是带引号的文本。</translation>
    </message>
    <message>
        <source>It must be a table of settings.</source>
        <translation>必须是设置表。</translation>
    </message>
    <message>
        <source>%1 is not a setting.</source>
        <translation>%1 不是设置项。</translation>
    </message>
    <message>
        <source>The edited settings cannot be used, so the last good ones stay</source>
        <translation>编辑后的设置无法使用，将沿用上次有效的设置</translation>
    </message>
    <message>
        <source>The settings are in use again</source>
        <translation>设置已重新生效</translation>
    </message>
    <message>
        <source>Only Quayside itself adds jobs to the built-in queue &quot;%1&quot;.</source>
        <translation>只有 Quayside 自身能向内置队列“%1”添加任务。</translation>
    </message>
    <message>
        <source>The settings have no schedule &quot;%1&quot;.</source>
        <translation>设置中没有计划“%1”。</translation>
    </message>
    <message>
        <source>Set %1 by hand: the file&apos;s layout leaves no safe place for it.</source>
        <translation>请手动设置 %1：文件的布局中没有可安全写入的位置。</translation>
    </message>
    <message>
        <source>It must be one character, such as &quot;;&quot; or &quot;\t&quot;.</source>
        <translation>必须是单个字符，例如 &quot;;&quot; 或 &quot;\t&quot;。</translation>
    </message>
    <message>
        <source>Two columns are called &quot;%1&quot;.</source>
        <translation>有两列都名为“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of one of the columns.</source>
        <translation>“%1”不是任何一列的名称。</translation>
    </message>
    <message>
        <source>%1 has no %2. Name a workspace with -w, or make one with: quayside-cli init</source>
        <translation>%1 中没有 %2。请用 -w 指定工作区，或用以下命令创建：quayside-cli init</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Whole number as in 1,200</source>
        <translation>整数（如 1,200）</translation>
    </message>
    <message>
        <source>Whole number as in 1.200</source>
        <translation>整数（如 1.200）</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>小数</translation>
    </message>
    <message>
        <source>Decimal with a point</source>
        <translation>小数（以点作小数点）</translation>
    </message>
    <message>
        <source>Decimal with a comma</source>
        <translation>小数（以逗号作小数点）</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Date, day first</source>
        <translation>日期（日在前）</translation>
    </message>
    <message>
        <source>Date, month first</source>
        <translation>日期（月在前）</translation>
    </message>
    <message>
        <source>Date, year first</source>
        <translation>日期（年在前）</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>Brand</source>
        <translation>品牌</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>状况</translation>
    </message>
    <message>
        <source>Last poll</source>
        <translation>上次轮询</translation>
    </message>
    <message>
        <source>Next poll</source>
        <translation>下次轮询</translation>
    </message>
    <message>
        <source>Last import</source>
        <translation>上次导入</translation>
    </message>
    <message>
        <source>Full upload</source>
        <translation>全量上传</translation>
    </message>
    <message>
        <source>Partial upload</source>
        <translation>增量上传</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bad row(s)</source>
        <translation>
            <numerusform>%Ln 个错误行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 added, %2 changed, %3 removed</source>
        <translation>新增 %1，更改 %2，移除 %3</translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation>下载 %1</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>读取 %1</translation>
    </message>
    <message>
        <source>Script %1</source>
        <translation>脚本 %1</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>Enqueued</source>
        <translation>已入队</translation>
    </message>
    <message>
        <source>Processing</source>
        <translation>处理中</translation>
    </message>
    <message>
        <source>Processed</source>
        <translation>已处理</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>推送活动</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1M</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>启动方式</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>Next run</source>
        <translation>下次运行</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>频道</translation>
    </message>
    <message>
        <source>Occurrence</source>
        <translation>场次</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>On no node</source>
        <translation>不在任何节点上</translation>
    </message>
    <message>
        <source>Partly paused</source>
        <translation>部分暂停</translation>
    </message>
    <message>
        <source>No channel</source>
        <translation>无频道</translation>
    </message>
    <message>
        <source>No consumer</source>
        <translation>无消费者</translation>
    </message>
    <message>
        <source>Draining</source>
        <translation>消减中</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>增长中</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>处理中</translation>
    </message>
    <message>
        <source>Deferred</source>
        <translation>已延迟</translation>
    </message>
    <message>
        <source>In/s</source>
        <translation>流入/秒</translation>
    </message>
    <message>
        <source>Out/s</source>
        <translation>流出/秒</translation>
    </message>
    <message>
        <source>Requeues</source>
        <translation>重新入队数</translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation>超时数</translation>
    </message>
    <message>
        <source>p%1 %2</source>
        <translation>p%1 %2</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>在线</translation>
    </message>
    <message>
        <source>Unhealthy</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>Topic and channel</source>
        <translation>主题和频道</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Drains in</source>
        <translation>预计排空</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>磁盘上</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Requeued</source>
        <translation>已重新入队</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>连接时间</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message numerus="yes">
        <source>Created %1 on %n node(s).</source>
        <translation>
            <numerusform>已在 %n 个节点上创建 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paused %1 on %n node(s).</source>
        <translation>
            <numerusform>已在 %n 个节点上暂停 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Resumed %1 on %n node(s).</source>
        <translation>
            <numerusform>已在 %n 个节点上恢复 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Emptied %1 on %n node(s).</source>
        <translation>
            <numerusform>已在 %n 个节点上清空 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %1 on %n node(s).</source>
        <translation>
            <numerusform>已在 %n 个节点上删除 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>These did not follow: %1</source>
        <translation>以下节点未能执行：%1</translation>
    </message>
    <message>
        <source>Connect NSQ</source>
        <translation>连接 NSQ</translation>
    </message>
    <message>
        <source>Give the TCP address of an nsqd, or the HTTP address of an nsqlookupd. It is saved under [nsq] in quayside.toml, where you can add more servers, TLS and a secret.</source>
        <translation>请提供 nsqd 的 TCP 地址或 nsqlookupd 的 HTTP 地址。它将保存在 quayside.toml 的 [nsq] 下，你可以在那里添加更多服务器、TLS 和密钥。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>地址(&amp;A)</translation>
    </message>
    <message>
        <source>127.0.0.1:4150 or http://127.0.0.1:4161</source>
        <translation>127.0.0.1:4150 或 http://127.0.0.1:4161</translation>
    </message>
    <message>
        <source>Create a topic or channel</source>
        <translation>创建主题或频道</translation>
    </message>
    <message>
        <source>Each channel keeps its own copy of the topic&apos;s messages until a consumer finishes them.</source>
        <translation>每个频道各自保留一份主题消息的副本，直到消费者处理完毕。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>&amp;Topic</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Channel</source>
        <translation>频道(&amp;C)</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Publish a message</source>
        <translation>发布消息</translation>
    </message>
    <message>
        <source>It is sent as one message, exactly as typed, to every channel of the topic.</source>
        <translation>输入的内容将原样作为一条消息发送到该主题的每个频道。</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>&amp;Delay</source>
        <translation>延迟(&amp;D)</translation>
    </message>
    <message>
        <source>Optional, such as 30s</source>
        <translation>可选，例如 30s</translation>
    </message>
    <message>
        <source>&amp;Message</source>
        <translation>消息(&amp;M)</translation>
    </message>
    <message>
        <source>Published to %1.</source>
        <translation>已发布到 %1。</translation>
    </message>
    <message>
        <source>Empty %1?</source>
        <translation>清空 %1？</translation>
    </message>
    <message>
        <source>Delete %1, with all its channels?</source>
        <translation>删除 %1 及其所有频道？</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>删除 %1？</translation>
    </message>
    <message>
        <source>%1 on every node</source>
        <translation>所有节点上的 %1</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>查看原因</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>查看</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) failed in %1.</source>
        <translation>
            <numerusform>%1 中有 %Ln 个任务失败。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Held for your decision in %1: %Ln job(s).</source>
        <translation>
            <numerusform>%1 中有 %Ln 个任务已挂起，等待你决定。</numerusform>
        </translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>去决定</translation>
    </message>
    <message numerus="yes">
        <source>%1 is paused, with %Ln job(s) waiting.</source>
        <translation>
            <numerusform>%1 已暂停，有 %Ln 个任务在等待。</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Nothing is set up yet. Start with a brand, a queue or a campaign.</source>
        <translation>尚未进行任何设置。请先添加品牌、队列或推送活动。</translation>
    </message>
    <message>
        <source>Open Settings</source>
        <translation>打开设置</translation>
    </message>
    <message>
        <source>No engine is running, so no job will start.</source>
        <translation>没有正在运行的引擎，任务不会启动。</translation>
    </message>
    <message>
        <source>Nothing needs your attention.</source>
        <translation>没有需要你关注的事项。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Drains in %1</source>
        <translation>%1 后排空</translation>
    </message>
    <message>
        <source>Last import %1</source>
        <translation>上次导入：%1</translation>
    </message>
    <message>
        <source>%1 arriving a second</source>
        <translation>每秒到达 %1</translation>
    </message>
    <message>
        <source>Concurrency</source>
        <translation>并发数</translation>
    </message>
    <message>
        <source>Jobs a minute</source>
        <translation>每分钟任务数</translation>
    </message>
    <message>
        <source>Oldest due</source>
        <translation>最早到期</translation>
    </message>
    <message>
        <source>Time to drain</source>
        <translation>排空所需时间</translation>
    </message>
    <message>
        <source>No handler</source>
        <translation>无处理程序</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>每 %1</translation>
    </message>
    <message>
        <source>Add brand…</source>
        <translation>添加品牌…</translation>
    </message>
    <message>
        <source>What is left empty is as for all brands.</source>
        <translation>留空的项将沿用所有品牌的通用设置。</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Import script</source>
        <translation>导入脚本</translation>
    </message>
    <message>
        <source>Poll every</source>
        <translation>轮询间隔</translation>
    </message>
    <message>
        <source>Alert if silent for</source>
        <translation>多久无文件则告警</translation>
    </message>
    <message>
        <source>Key column</source>
        <translation>键列</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Bad rows allowed</source>
        <translation>允许的错误行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Add queue…</source>
        <translation>添加队列…</translation>
    </message>
    <message>
        <source>Give one handler, or none if other programs pop the queue.</source>
        <translation>请指定一个处理程序；若由其他程序取出任务，则无需指定。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Runs for each job, such as ./resize.sh</source>
        <translation>每个任务运行一次，例如 ./resize.sh</translation>
    </message>
    <message>
        <source>or worker</source>
        <translation>或工作进程</translation>
    </message>
    <message>
        <source>Stays alive, such as node worker.js</source>
        <translation>常驻运行，例如 node worker.js</translation>
    </message>
    <message>
        <source>or URL</source>
        <translation>或 URL</translation>
    </message>
    <message>
        <source>or database</source>
        <translation>或数据库</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批次大小</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>First wait after a failure</source>
        <translation>失败后首次等待</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Rate limit</source>
        <translation>速率限制</translation>
    </message>
    <message>
        <source>None, or such as 10/s</source>
        <translation>无，或如 10/s</translation>
    </message>
    <message>
        <source>Add schedule…</source>
        <translation>添加计划…</translation>
    </message>
    <message>
        <source>It pushes a job to a queue at set times.</source>
        <translation>在设定的时间向队列推入任务。</translation>
    </message>
    <message>
        <source>Cron</source>
        <translation>Cron</translation>
    </message>
    <message>
        <source>or every</source>
        <translation>或每隔</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>All brands</source>
        <translation>所有品牌</translation>
    </message>
    <message>
        <source>A brand may override all but the last two.</source>
        <translation>除最后两项外，各品牌均可单独设置。</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Take a file unchanged for</source>
        <translation>文件多久未变才接收</translation>
    </message>
    <message>
        <source>Polls at once</source>
        <translation>并发轮询数</translation>
    </message>
    <message>
        <source>Imports at once</source>
        <translation>并发导入数</translation>
    </message>
    <message>
        <source>Add campaign…</source>
        <translation>添加推送活动…</translation>
    </message>
    <message>
        <source>It needs the shop&apos;s database. Write its templates on the Messages page.</source>
        <translation>需要商店的数据库。请在“消息”页面编写其模板。</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Audience</source>
        <translation>受众</translation>
    </message>
    <message>
        <source>Runs every</source>
        <translation>运行间隔</translation>
    </message>
    <message>
        <source>Such as 30m. With none of these three, it is sent by hand</source>
        <translation>例如 30m。三项均留空则手动发送</translation>
    </message>
    <message>
        <source>or at cron</source>
        <translation>或按 cron</translation>
    </message>
    <message>
        <source>or for each job of the queue</source>
        <translation>或由此队列的每个任务触发</translation>
    </message>
    <message>
        <source>Again to a user after</source>
        <translation>再次发给同一用户的间隔</translation>
    </message>
    <message>
        <source>Never, or such as 7d</source>
        <translation>从不，或如 7d</translation>
    </message>
    <message>
        <source>Flag on the user</source>
        <translation>用户上的标记</translation>
    </message>
    <message>
        <source>Subscription</source>
        <translation>订阅</translation>
    </message>
    <message>
        <source>Add subscription…</source>
        <translation>添加订阅…</translation>
    </message>
    <message>
        <source>It turns the messages of an NSQ topic into jobs.</source>
        <translation>将 NSQ 主题的消息转换为任务。</translation>
    </message>
    <message>
        <source>Finish a message once</source>
        <translation>确认消息的时机</translation>
    </message>
    <message>
        <source>Field that tells repeats</source>
        <translation>用于去重的字段</translation>
    </message>
    <message>
        <source>The shop&apos;s database</source>
        <translation>商店的数据库</translation>
    </message>
    <message>
        <source>It holds the audience of campaigns, and gets their inbox messages.</source>
        <translation>其中存有推送活动的受众，并接收站内信。</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>Give servers of either kind.</source>
        <translation>请提供任一类服务器。</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>邮件</translation>
    </message>
    <message>
        <source>The server that sends alerts and mail jobs.</source>
        <translation>用于发送告警和邮件任务的服务器。</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>发件人</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Where alerts go, besides this console.</source>
        <translation>除此控制台外，告警还发往何处。</translation>
    </message>
    <message>
        <source>Mail them to</source>
        <translation>发送邮件至</translation>
    </message>
    <message>
        <source>Push them to the queue</source>
        <translation>推入队列</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>心跳</translation>
    </message>
    <message>
        <source>A URL to call each minute</source>
        <translation>每分钟调用一次的 URL</translation>
    </message>
    <message>
        <source>Cannot remove %1.</source>
        <translation>无法移除 %1。</translation>
    </message>
    <message>
        <source>(The rest is left out here.)</source>
        <translation>（其余内容已省略。）</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation>待重试</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>紧急</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>放行</translation>
    </message>
    <message>
        <source>Set the priority to %1</source>
        <translation>将优先级设为“%1”</translation>
    </message>
    <message>
        <source>Run now</source>
        <translation>立即运行</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>刚刚</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1 前</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>%1 后</translation>
    </message>
    <message>
        <source>NSQ cannot take its message back, so a machine may still run it.</source>
        <translation>NSQ 无法撤回消息，因此仍可能有机器运行它。</translation>
    </message>
    <message>
        <source>%1 has it, and is not stopped from here.</source>
        <translation>%1 已接手，无法从这里停止。</translation>
    </message>
    <message>
        <source>How many messages would be lost is unknown, because a node that may hold some does not answer.</source>
        <translation>无法确定会丢失多少消息，因为可能存有消息的节点没有响应。</translation>
    </message>
    <message>
        <source>Messages that would be lost now: %1.</source>
        <translation>现在会丢失的消息：%1。</translation>
    </message>
    <message>
        <source>A node that does not answer may hold more.</source>
        <translation>没有响应的节点上可能还有更多。</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot; to remove. To set one, give the table, the key and the value.</source>
        <translation>%1 中没有可移除的“%2”。若要设置，请依次给出表、键和值。</translation>
    </message>
    <message>
        <source>Run the engine here</source>
        <translation>在此运行引擎</translation>
    </message>
    <message>
        <source>Start at this time in the campaign&apos;s zone, such as 2027-03-01T09:00.</source>
        <translation>按推送活动的时区在此时间开始，例如 2027-03-01T09:00。</translation>
    </message>
    <message>
        <source>The id %1 fits more than one user of %2.</source>
        <translation>ID %1 对应 %2 中的多个用户。</translation>
    </message>
    <message>
        <source>The user is in the audience, but the campaign is paused.</source>
        <translation>该用户在受众中，但推送活动已暂停。</translation>
    </message>
    <message>
        <source>The user is in the audience, but the run is held. Release job %1 to send it.</source>
        <translation>该用户在受众中，但本次运行已挂起。放行任务 %1 即可发送。</translation>
    </message>
    <message>
        <source>The user is in the audience, but the campaign keeps quiet hours until %1.</source>
        <translation>该用户在受众中，但推送活动的免打扰时段要到 %1 才结束。</translation>
    </message>
    <message>
        <source>Sent by</source>
        <translation>发送渠道</translation>
    </message>
    <message>
        <source>The file has no column %1, so it is empty in every row.</source>
        <translation>文件中没有 %1 列，因此每一行的该列均为空。</translation>
    </message>
    <message>
        <source>No job is held in %1 any more</source>
        <translation>%1 中已没有挂起的任务</translation>
    </message>
    <message>
        <source>A job in %1 is held for a decision</source>
        <translation>%1 中有任务已挂起，等待决定</translation>
    </message>
    <message>
        <source>%1 printed more than %2 GiB, and was stopped.</source>
        <translation>%1 的输出超过 %2 GiB，已被停止。</translation>
    </message>
    <message>
        <source>%1 cannot take an argument with a line break.</source>
        <translation>%1 不能接受含有换行符的参数。</translation>
    </message>
    <message>
        <source>Windows runs only .exe, .cmd, .bat and .ps1 files. Name the program that runs %1 before it.</source>
        <translation>Windows 只能运行 .exe、.cmd、.bat 和 .ps1 文件。请在 %1 前写上用来运行它的程序。</translation>
    </message>
    <message>
        <source>The server %1 is not trusted</source>
        <translation>服务器 %1 未受信任</translation>
    </message>
    <message>
        <source>The server %1 is trusted</source>
        <translation>服务器 %1 已受信任</translation>
    </message>
    <message>
        <source>No longer in the settings: %1</source>
        <translation>已不在设置中：%1</translation>
    </message>
    <message>
        <source>This file lacks what earlier ones had, so the script would get it empty: %1. If a column was renamed, match it first.</source>
        <translation>此文件缺少以往文件都有的列，脚本得到的将是空值：%1。如果某列已改名，请先匹配。</translation>
    </message>
    <message>
        <source>The answer is longer than 64 KiB, and is not kept.</source>
        <translation>响应超过 64 KiB，未予保留。</translation>
    </message>
    <message>
        <source>It had not arrived after %1.</source>
        <translation>%1 后仍未收到。</translation>
    </message>
    <message>
        <source>The page could not load %1. %2</source>
        <translation>页面无法加载 %1。%2</translation>
    </message>
    <message>
        <source>The URL asks for TLS, but the connection has none. The server must offer it, and the URL must name its authority with ?SSL_CA=FILE.</source>
        <translation>URL 要求使用 TLS，但连接未加密。服务器必须提供 TLS，且 URL 须用 ?SSL_CA=FILE 指明证书颁发机构。</translation>
    </message>
    <message>
        <source>The worker&apos;s result cannot be read. %1</source>
        <translation>无法读取工作进程的结果。%1</translation>
    </message>
    <message>
        <source>The worker printed more than %1 MiB without an answer, and was stopped.</source>
        <translation>工作进程输出超过 %1 MiB 仍未应答，已被停止。</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>scheduled</source>
        <translation>已计划</translation>
    </message>
    <message>
        <source>retrying</source>
        <translation>待重试</translation>
    </message>
    <message>
        <source>held</source>
        <translation>已挂起</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>已失败</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>%1 is on a network share, where the store cannot be kept safely. Use a local disk.</source>
        <translation>%1 位于网络共享上，无法安全保存存储库。请使用本地磁盘。</translation>
    </message>
    <message>
        <source>Cannot make the store %1. Check that its folder may be written, and has room.</source>
        <translation>无法创建存储库 %1。请检查其文件夹是否可写且有足够空间。</translation>
    </message>
    <message>
        <source>part of it could not be read</source>
        <translation>部分内容无法读取</translation>
    </message>
    <message>
        <source>The store %1 is damaged: %2. It is left as it is. Restore a backup into a new folder, or to start with no jobs, move away every file whose name starts with %3.</source>
        <translation>存储库 %1 已损坏：%2。它保持原样未动。请将备份还原到新文件夹；若要从零开始，请移走所有名称以 %3 开头的文件。</translation>
    </message>
    <message>
        <source>it is missing, though its log is there</source>
        <translation>文件缺失，但其日志仍在</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>文件被截断</translation>
    </message>
    <message>
        <source>part of its log, %1, cannot be read</source>
        <translation>其日志 %1 的部分内容无法读取</translation>
    </message>
    <message>
        <source>In the MongoDB URL, write the password&apos;s @ as %40.</source>
        <translation>在 MongoDB URL 中，请把密码里的 @ 写成 %40。</translation>
    </message>
    <message>
        <source>The inbox %1 is a table in %2, which has no transactions, so users could get a message twice. Convert it: ALTER TABLE %1 ENGINE = InnoDB</source>
        <translation>站内信表 %1 使用不支持事务的 %2，用户可能会重复收到消息。请转换：ALTER TABLE %1 ENGINE = InnoDB</translation>
    </message>
    <message>
        <source>speak HTTP/2</source>
        <translation>使用 HTTP/2</translation>
    </message>
    <message>
        <source>trust a file of authorities</source>
        <translation>信任证书颁发机构文件</translation>
    </message>
    <message>
        <source>use TLS</source>
        <translation>使用 TLS</translation>
    </message>
    <message>
        <source>%1 was not contacted, because this system&apos;s libcurl cannot %2.</source>
        <translation>未连接 %1，因为本系统的 libcurl 无法%2。</translation>
    </message>
    <message>
        <source>check a certificate&apos;s fingerprint</source>
        <translation>核对证书指纹</translation>
    </message>
    <message>
        <source>The login worked, but TLS failed on the connection for data. The cause may be a firewall, or a server that drops an early handshake, as pyftpdlib 1.5.7 does.</source>
        <translation>登录成功，但数据连接的 TLS 失败。原因可能是防火墙，或服务器丢弃了过早的握手（如 pyftpdlib 1.5.7）。</translation>
    </message>
    <message>
        <source>It is an RSA key, with which libssh2 before 1.11 signs in a way that OpenSSH 8.8 and later refuse. Use an Ed25519 key.</source>
        <translation>这是 RSA 密钥，1.11 之前的 libssh2 所用的签名方式会被 OpenSSH 8.8 及更高版本拒绝。请使用 Ed25519 密钥。</translation>
    </message>
    <message>
        <source>Check the user, the passphrase, and that the server has the public key.</source>
        <translation>请检查用户名、密钥口令，以及服务器上是否有该公钥。</translation>
    </message>
    <message>
        <source>check an SSH host key without libssh2</source>
        <translation>在没有 libssh2 的情况下核对 SSH 主机密钥</translation>
    </message>
    <message>
        <source>The login to %1 with the key %2 failed. %3</source>
        <translation>使用密钥 %2 登录 %1 失败。%3</translation>
    </message>
    <message>
        <source>%1 offers no TLS. With a password or a ca_file, nothing is sent without it.</source>
        <translation>%1 不提供 TLS。设置了密码或 ca_file 时，没有 TLS 就不会发送任何内容。</translation>
    </message>
    <message>
        <source>%1 refused the mail to %2: %3</source>
        <translation>%1 拒绝了发往 %2 的邮件：%3</translation>
    </message>
    <message>
        <source>%1 has done it all the same.</source>
        <translation>%1 仍然完成了该任务。</translation>
    </message>
    <message>
        <source>Jobs that were adopted into &quot;%1&quot; earlier are no longer kept, so their items might run twice. If all items are new, adopt them into another queue.</source>
        <translation>先前迁入“%1”的任务已不再保留，其条目可能会重复运行。如果所有条目都是新的，请迁入另一个队列。</translation>
    </message>
    <message>
        <source>%1 names no columns, and has no imported file to compare this one with.</source>
        <translation>%1 没有指定任何列，也没有已导入的文件可供比较。</translation>
    </message>
    <message>
        <source>It is whole.</source>
        <translation>完好无损。</translation>
    </message>
    <message>
        <source>Connected to the shop&apos;s database.</source>
        <translation>已连接到商店的数据库。</translation>
    </message>
    <message>
        <source>No queue of this workspace takes or sends these messages.</source>
        <translation>此工作区没有队列接收或发送这些消息。</translation>
    </message>
    <message>
        <source>Cannot keep other users from reading %1.</source>
        <translation>无法阻止其他用户读取 %1。</translation>
    </message>
    <message>
        <source>%1 has used TLS before and now offers none, so someone may be posing as it. Check with its owner that the password and the files are to travel unencrypted.</source>
        <translation>%1 以前使用 TLS，现在却不再提供，可能有人冒充。请向其所有者确认密码和文件确实要以明文传输。</translation>
    </message>
    <message>
        <source>Go on without encryption</source>
        <translation>不加密继续</translation>
    </message>
    <message>
        <source>Trust this key</source>
        <translation>信任此密钥</translation>
    </message>
    <message>
        <source>The other settings would not work without it.</source>
        <translation>缺少它，其他设置将无法工作。</translation>
    </message>
    <message>
        <source>The settings do not name %1.</source>
        <translation>设置中没有 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be edited here, since it is not UTF-8 text of up to 1 MiB.</source>
        <translation>%1 不是 1 MiB 以内的 UTF-8 文本，无法在此编辑。</translation>
    </message>
    <message>
        <source>%1 was changed elsewhere meanwhile. Copy your edits, and revert to see it.</source>
        <translation>%1 已在别处被修改。请复制您的改动，然后还原以查看。</translation>
    </message>
    <message>
        <source>%1, column &quot;%2&quot;: It is in %3, but %4 is in %5. To keep each value&apos;s currency, give the column the type &quot;text&quot;.</source>
        <translation>%1，“%2”列：其货币为 %3，而 %4 为 %5。要保留每个值的货币，请将该列的类型设为“text”。</translation>
    </message>
    <message>
        <source>It takes too much work. Shorten its loops, or the texts and lists that they handle.</source>
        <translation>计算量过大。请缩短循环，或缩短循环处理的文本和列表。</translation>
    </message>
    <message>
        <source>It is not valid Unicode text.</source>
        <translation>不是有效的 Unicode 文本。</translation>
    </message>
    <message>
        <source>Remove %1.%2 by hand: it shares a line with other settings.</source>
        <translation>请手动删除 %1.%2：它与其他设置写在同一行。</translation>
    </message>
    <message>
        <source>A key is nested more than %1 deep.</source>
        <translation>某个键的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>%1 belongs to %2. Run this as that user: sudo -u %2 …</source>
        <translation>%1 属于 %2。请以该用户身份运行：sudo -u %2 …</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more alike</source>
        <translation>
            <numerusform>%1，另有 %n 项类似问题</numerusform>
        </translation>
    </message>
    <message>
        <source>The latest: %1</source>
        <translation>最近一次：%1</translation>
    </message>
    <message numerus="yes">
        <source>To be tried again in %1: %Ln job(s).</source>
        <translation>
            <numerusform>%1 中有 %Ln 个任务待重试。</numerusform>
        </translation>
    </message>
    <message>
        <source>SSH key</source>
        <translation>SSH 密钥</translation>
    </message>
    <message>
        <source>Never, or such as 1d</source>
        <translation>从不，或如 1d</translation>
    </message>
    <message>
        <source>None, or such as sku</source>
        <translation>无，或如 sku</translation>
    </message>
    <message>
        <source>or folder for PDFs</source>
        <translation>或 PDF 文件夹</translation>
    </message>
    <message>
        <source>or NSQ topic</source>
        <translation>或 NSQ 主题</translation>
    </message>
    <message>
        <source>Other machines run the jobs</source>
        <translation>由其他机器运行任务</translation>
    </message>
    <message>
        <source>with password</source>
        <translation>使用密码</translation>
    </message>
    <message>
        <source>and statement</source>
        <translation>及语句</translation>
    </message>
    <message>
        <source>Tell success to the queue</source>
        <translation>将成功通知到队列</translation>
    </message>
    <message>
        <source>Tell failure to the queue</source>
        <translation>将失败通知到队列</translation>
    </message>
    <message>
        <source>It is kept in the keychain or a private file. Or name it: env:NAME or file:PATH</source>
        <translation>它保存在钥匙串或私有文件中。也可以写成 env:NAME 或 file:PATH</translation>
    </message>
    <message>
        <source>The demo is deleted when you quit, so it cannot start at login.</source>
        <translation>演示工作区会在退出时删除，因此不能在登录时启动。</translation>
    </message>
    <message>
        <source>Renamed %1 to %2.</source>
        <translation>已将 %1 重命名为 %2。</translation>
    </message>
    <message>
        <source>Rename one of the brands, queues or campaigns, with its jobs and history.</source>
        <translation>重命名 brands、queues 或 campaigns 中的一项，连同其任务和历史。</translation>
    </message>
    <message>
        <source>Another process has held %1 for over a minute.</source>
        <translation>另一个进程占用 %1 已超过一分钟。</translation>
    </message>
    <message>
        <source>An unexpected error occurred: %1.</source>
        <translation>发生意外错误：%1。</translation>
    </message>
    <message>
        <source>The keychain did not delete &quot;%1&quot;: %2</source>
        <translation>钥匙串未删除“%1”：%2</translation>
    </message>
    <message>
        <source>The settings have no brand &quot;%1&quot;. Its work goes on when they have it again.</source>
        <translation>设置中没有品牌“%1”。重新加入后，其工作会继续。</translation>
    </message>
    <message>
        <source>The settings have no campaign &quot;%1&quot;. Its work goes on when they have it again.</source>
        <translation>设置中没有推送活动“%1”。重新加入后，其工作会继续。</translation>
    </message>
    <message>
        <source>Everything is paused.</source>
        <translation>已全部暂停。</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>无法删除 %1：%2。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; belongs to a built-in queue.</source>
        <translation>名称“%1”属于内置队列。</translation>
    </message>
    <message>
        <source>The settings have %1.%2 already.</source>
        <translation>设置中已有 %1.%2。</translation>
    </message>
    <message>
        <source>The store has unfinished jobs of another queue &quot;%1&quot;. Cancel them, or choose another name.</source>
        <translation>存储中还有另一个队列“%1”的未完成任务。请取消它们，或换一个名称。</translation>
    </message>
    <message>
        <source>%1 changed while it was copied. Try again.</source>
        <translation>%1 在复制期间发生了变化。请重试。</translation>
    </message>
    <message>
        <source>Each backup holds that folder, and so would hold all earlier backups.</source>
        <translation>每个备份都包含该文件夹，因而会包含之前的所有备份。</translation>
    </message>
    <message>
        <source>All that happened after %1 is turned back. Later jobs and settings are gone, jobs that ran since will run again, and addresses that were suppressed since will get mail.</source>
        <translation>%1 之后发生的一切都已回退。之后的任务和设置已不存在，此后运行过的任务会再次运行，此后被屏蔽的地址会收到邮件。</translation>
    </message>
    <message>
        <source>Suppress these again before you resume: %1</source>
        <translation>恢复运行前，请重新屏蔽这些地址：%1</translation>
    </message>
    <message>
        <source>Cannot restore into %1: it may not be written, or another restore is using it.</source>
        <translation>无法还原到 %1：该文件夹不可写，或另一个还原正在使用它。</translation>
    </message>
    <message>
        <source>The backup was written, but %1 cannot be removed: %2.</source>
        <translation>备份已写入，但无法删除 %1：%2。</translation>
    </message>
    <message>
        <source>The engine cannot start</source>
        <translation>引擎无法启动</translation>
    </message>
    <message>
        <source>The store cannot be written, so no job runs</source>
        <translation>存储无法写入，任务均未运行</translation>
    </message>
    <message>
        <source>The disk is running out of space</source>
        <translation>磁盘空间即将耗尽</translation>
    </message>
    <message>
        <source>%1 has %2 left. Once it is full, no job can be pushed or run.</source>
        <translation>%1 还剩 %2。一旦写满，将无法推送或运行任务。</translation>
    </message>
    <message>
        <source>The disk has room again</source>
        <translation>磁盘空间已恢复</translation>
    </message>
    <message>
        <source>The store can be written again</source>
        <translation>存储已恢复写入</translation>
    </message>
    <message>
        <source>Everything is paused, except %1.</source>
        <translation>除 %1 外，已全部暂停。</translation>
    </message>
    <message>
        <source>Resume all</source>
        <translation>全部恢复</translation>
    </message>
    <message>
        <source>Keep changes files for</source>
        <translation>变更文件保留时长</translation>
    </message>
    <message>
        <source>Warn below this many MiB free</source>
        <translation>可用空间低于此 MiB 数时告警</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>The engine writes them at set times, and alerts if one fails.</source>
        <translation>引擎按时写入备份，失败时发出告警。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Best on another disk</source>
        <translation>最好位于另一块磁盘</translation>
    </message>
    <message>
        <source>How many to keep</source>
        <translation>保留数量</translation>
    </message>
    <message>
        <source>New in %1 since then: jobs %2, files from brands %3, suppressions %4.</source>
        <translation>此后 %1 中新增：任务 %2，品牌文件 %3，屏蔽记录 %4。</translation>
    </message>
    <message>
        <source>A backup failed</source>
        <translation>备份失败</translation>
    </message>
    <message>
        <source>It needs the [%1] settings.</source>
        <translation>需要 [%1] 设置。</translation>
    </message>
</context>
<context>
    <name>quayside::Backend</name>
    <message>
        <source>the console</source>
        <translation>控制台</translation>
    </message>
</context>
<context>
    <name>quayside::ui::ActivityPage</name>
    <message>
        <source>Activity</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>触发时间</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Who did what</source>
        <translation>操作记录</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>操作者</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Nothing has needed an alert.</source>
        <translation>尚无告警。</translation>
    </message>
    <message>
        <source>Nobody has acted on anything yet.</source>
        <translation>尚无任何操作。</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>已报告</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>已解除</translation>
    </message>
    <message>
        <source>Ongoing</source>
        <translation>持续中</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>查看</translation>
    </message>
</context>
<context>
    <name>quayside::ui::AddBrandDialog</name>
    <message>
        <source>Add brand</source>
        <translation>添加品牌</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Such as Acme Outdoor</source>
        <translation>例如 Acme Outdoor</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>地址(&amp;A)</translation>
    </message>
    <message>
        <source>ftp://user@host/folder, ftps://…, sftp://…, or a local folder</source>
        <translation>ftp://user@host/folder、ftps://…、sftp://… 或本地文件夹</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>密码(&amp;P)</translation>
    </message>
    <message>
        <source>SSH &amp;key</source>
        <translation>SSH 密钥(&amp;K)</translation>
    </message>
    <message>
        <source>A private key&apos;s file, for SFTP without a password</source>
        <translation>私钥文件，用于免密码的 SFTP</translation>
    </message>
    <message>
        <source>Import &amp;script</source>
        <translation>导入脚本(&amp;S)</translation>
    </message>
    <message>
        <source>Such as ./import.sh. Leave it empty to use the one that all brands share</source>
        <translation>例如 ./import.sh。留空则使用所有品牌共用的脚本</translation>
    </message>
    <message>
        <source>P&amp;riority</source>
        <translation>优先级(&amp;R)</translation>
    </message>
    <message>
        <source>Where does the brand put its files?</source>
        <translation>该品牌把文件放在哪里？</translation>
    </message>
    <message>
        <source>Which folder do they arrive in?</source>
        <translation>文件会上传到哪个文件夹？</translation>
    </message>
    <message>
        <source>Which columns does the script need?</source>
        <translation>脚本需要哪些列？</translation>
    </message>
    <message>
        <source>The connection is tested before you go on.</source>
        <translation>继续之前会先测试连接。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>使用此文件夹</translation>
    </message>
    <message>
        <source>The sample cannot be read this way, so its import would fail.</source>
        <translation>无法按此方式读取样例，导入将会失败。</translation>
    </message>
    <message>
        <source>Add the brand anyway</source>
        <translation>仍然添加品牌</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Fetching the file…</source>
        <translation>正在获取文件…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Open that folder, and select a file to try the columns on. With no file, they are as for all brands.</source>
        <translation>打开该文件夹并选择一个文件来试用这些列。未选文件时，沿用所有品牌的设置。</translation>
    </message>
    <message>
        <source>Click each column to keep, then name and type it. With none chosen, they are as for all brands.</source>
        <translation>点击要保留的每一列，然后指定名称和类型。未选任何列时，沿用所有品牌的设置。</translation>
    </message>
</context>
<context>
    <name>quayside::ui::ColumnMapper</name>
    <message>
        <source>Encoding, if not UTF-8</source>
        <translation>编码（若非 UTF-8）</translation>
    </message>
    <message>
        <source>Sheet, if not the first</source>
        <translation>工作表（若非第一个）</translation>
    </message>
    <message>
        <source>XML record, if not found</source>
        <translation>XML 记录（若未找到）</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Click a column to keep it as</source>
        <translation>点击一列，将其保留为</translation>
    </message>
    <message>
        <source>Keep “%1” as</source>
        <translation>将“%1”保留为</translation>
    </message>
    <message>
        <source>No rows can be read.</source>
        <translation>无法读取任何行。</translation>
    </message>
    <message>
        <source>The sample file</source>
        <translation>样例文件</translation>
    </message>
    <message>
        <source>What the script will get</source>
        <translation>脚本将收到的内容</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Identifies the row</source>
        <translation>用于标识行</translation>
    </message>
</context>
<context>
    <name>quayside::ui::ColumnsDialog</name>
    <message>
        <source>Match columns</source>
        <translation>匹配列</translation>
    </message>
    <message>
        <source>Pick the file&apos;s heading for each column that is missing. Earlier headings keep working.</source>
        <translation>为每个缺失的列选择文件中的标题。以前的标题仍然有效。</translation>
    </message>
    <message>
        <source>Fetching the file…</source>
        <translation>正在获取文件…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Has the brand renamed a column?</source>
        <translation>品牌是否给某列改了名？</translation>
    </message>
    <message>
        <source>Not in this file</source>
        <translation>此文件中没有</translation>
    </message>
    <message>
        <source>“%1” is now</source>
        <translation>“%1”现在是</translation>
    </message>
    <message>
        <source>Every column is in this file.</source>
        <translation>此文件包含所有列。</translation>
    </message>
    <message>
        <source>No rows can be read.</source>
        <translation>无法读取任何行。</translation>
    </message>
    <message>
        <source>What the script will get</source>
        <translation>脚本将收到的内容</translation>
    </message>
</context>
<context>
    <name>quayside::ui::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Type what you want to do</source>
        <translation>输入你想执行的操作</translation>
    </message>
    <message>
        <source>Nothing that can be done here has that name.</source>
        <translation>此处没有该名称的操作。</translation>
    </message>
</context>
<context>
    <name>quayside::ui::FailedPane</name>
    <message>
        <source>Failed messages</source>
        <translation>失败的消息</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Retry here</source>
        <translation>在此重试</translation>
    </message>
    <message>
        <source>Publish again…</source>
        <translation>重新发布…</translation>
    </message>
    <message>
        <source>No message from here has failed in this workspace&apos;s subscriptions.</source>
        <translation>在此工作区的订阅中，没有来自此处的消息失败。</translation>
    </message>
    <message numerus="yes">
        <source>Publish %n message(s) to %1 again? Every channel of the topic gets a copy.</source>
        <translation>
            <numerusform>将 %n 条消息重新发布到 %1？该主题的每个频道都会收到一份副本。</numerusform>
        </translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>Published to %1 again.</source>
        <translation>已重新发布到 %1。</translation>
    </message>
</context>
<context>
    <name>quayside::ui::FailuresPane</name>
    <message>
        <source>Failures by cause</source>
        <translation>按原因分组的失败</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>首次出现</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>最近出现</translation>
    </message>
    <message>
        <source>Retry all of these</source>
        <translation>全部重试</translation>
    </message>
    <message>
        <source>Show these</source>
        <translation>显示这些任务</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>No job has failed.</source>
        <translation>没有失败的任务。</translation>
    </message>
    <message>
        <source>No failed jobs match.</source>
        <translation>没有匹配的失败任务。</translation>
    </message>
    <message>
        <source>Delete all of these</source>
        <translation>删除所有这些任务</translation>
    </message>
</context>
<context>
    <name>quayside::ui::FeedsPage</name>
    <message>
        <source>Feeds</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Brands</source>
        <translation>品牌</translation>
    </message>
    <message>
        <source>Add brand…</source>
        <translation>添加品牌…</translation>
    </message>
    <message>
        <source>Poll now</source>
        <translation>立即轮询</translation>
    </message>
    <message>
        <source>The poll is queued.</source>
        <translation>轮询已加入队列。</translation>
    </message>
    <message>
        <source>New files of %1 get the priority %2.</source>
        <translation>%1 的新文件将使用优先级“%2”。</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>导入文件…</translation>
    </message>
    <message>
        <source>Import a file for %1</source>
        <translation>为 %1 导入文件</translation>
    </message>
    <message>
        <source>No brands yet. A brand is a supplier whose files go to your import script.</source>
        <translation>还没有品牌。品牌即供应商，其文件会交给你的导入脚本。</translation>
    </message>
    <message>
        <source>No brands match.</source>
        <translation>没有匹配的品牌。</translation>
    </message>
    <message>
        <source>Review its key…</source>
        <translation>核对其密钥…</translation>
    </message>
    <message numerus="yes">
        <source>Queued %n file(s).</source>
        <translation>
            <numerusform>已将 %n 个文件加入队列。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is trusted from now on.</source>
        <translation>今后将信任 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Import %n file(s) for %1?</source>
        <translation>
            <numerusform>为 %1 导入 %n 个文件？</numerusform>
        </translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Search brands</source>
        <translation>搜索品牌</translation>
    </message>
    <message>
        <source>Edit its login</source>
        <translation>编辑其登录信息</translation>
    </message>
</context>
<context>
    <name>quayside::ui::FileEditor</name>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>放弃修改</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>quayside::ui::FilePane</name>
    <message>
        <source>Trail</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Moved to</source>
        <translation>移至</translation>
    </message>
    <message>
        <source>As</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Bad rows</source>
        <translation>错误行</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Nothing has been logged.</source>
        <translation>尚无日志。</translation>
    </message>
    <message>
        <source>It has not been moved yet.</source>
        <translation>尚未移动过。</translation>
    </message>
    <message>
        <source>No changes. They are found for brands that have a key.</source>
        <translation>没有变更。只有设置了键的品牌才会检测变更。</translation>
    </message>
    <message>
        <source>No bad rows.</source>
        <translation>没有错误行。</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>放行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Import again</source>
        <translation>重新导入</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Fetching the file…</source>
        <translation>正在获取文件…</translation>
    </message>
    <message>
        <source>It has no rows.</source>
        <translation>没有任何行。</translation>
    </message>
    <message>
        <source>Job %1 is queued.</source>
        <translation>任务 %1 已加入队列。</translation>
    </message>
    <message>
        <source>Import it anyway</source>
        <translation>仍然导入</translation>
    </message>
    <message>
        <source>The original</source>
        <translation>原始文件</translation>
    </message>
    <message>
        <source>The clean table</source>
        <translation>规整后的表格</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>列…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save and release</source>
        <translation>保存并放行</translation>
    </message>
    <message>
        <source>Save and retry</source>
        <translation>保存并重试</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
</context>
<context>
    <name>quayside::ui::FilesPane</name>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>到达时间</translation>
    </message>
    <message>
        <source>%1 priority</source>
        <translation>%1优先级</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>No files have come yet. Drop one here to import it.</source>
        <translation>尚未收到文件。将文件拖放到此处即可导入。</translation>
    </message>
</context>
<context>
    <name>quayside::ui::FolderBrowser</name>
    <message>
        <source>Up</source>
        <translation>在线</translation>
    </message>
    <message>
        <source>Folders and files</source>
        <translation>文件夹和文件</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>This folder is empty.</source>
        <translation>此文件夹为空。</translation>
    </message>
    <message>
        <source>This folder is missing. The first poll makes it, or go up to choose another.</source>
        <translation>此文件夹不存在。首次轮询时会创建，也可返回上级另选一个。</translation>
    </message>
</context>
<context>
    <name>quayside::ui::HistoryPane</name>
    <message>
        <source>Period</source>
        <translation>时间范围</translation>
    </message>
    <message>
        <source>Last 15 minutes</source>
        <translation>最近 15 分钟</translation>
    </message>
    <message>
        <source>Last 3 hours</source>
        <translation>最近 3 小时</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>最近一天</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>最近一周</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>处理中</translation>
    </message>
    <message>
        <source>In/s</source>
        <translation>流入/秒</translation>
    </message>
    <message>
        <source>Out/s</source>
        <translation>流出/秒</translation>
    </message>
    <message>
        <source>No samples yet. They are taken while an engine runs, except of ephemeral queues.</source>
        <translation>尚无采样。引擎运行时会进行采样，临时队列除外。</translation>
    </message>
    <message>
        <source>%1, over all nodes</source>
        <translation>%1（所有节点合计）</translation>
    </message>
</context>
<context>
    <name>quayside::ui::JobList</name>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Payload</source>
        <translation>载荷</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>All that match</source>
        <translation>所有匹配项</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>较新</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>较早</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>最早</translation>
    </message>
    <message>
        <source>Searching: %1%</source>
        <translation>正在搜索：%1%</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No jobs yet. They come from brands, schedules and pushes.</source>
        <translation>还没有任务。任务来自品牌、计划和推入操作。</translation>
    </message>
    <message>
        <source>No jobs match.</source>
        <translation>没有匹配的任务。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected on this page</source>
        <translation>
            <numerusform>本页已选 %Ln 个</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quayside::ui::JobPane</name>
    <message>
        <source>Payload</source>
        <translation>载荷</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Nothing has been logged.</source>
        <translation>尚无日志。</translation>
    </message>
    <message>
        <source>It has not run yet.</source>
        <translation>尚未运行。</translation>
    </message>
    <message>
        <source>Find in the log</source>
        <translation>在日志中查找</translation>
    </message>
    <message>
        <source>Edit and run again…</source>
        <translation>编辑并重新运行…</translation>
    </message>
    <message>
        <source>Result:</source>
        <translation>结果：</translation>
    </message>
    <message>
        <source>created %1</source>
        <translation>创建于 %1</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>键 %1</translation>
    </message>
    <message>
        <source>lane %1</source>
        <translation>通道 %1</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>任务 %1</translation>
    </message>
    <message>
        <source>(Part of the log is left out here. All of it: quayside-cli show %1)</source>
        <translation>（此处省略了部分日志。查看全部：quayside-cli show %1）</translation>
    </message>
</context>
<context>
    <name>quayside::ui::JobsPage</name>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Clear filters</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Failures by cause</source>
        <translation>按原因分组的失败</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>All queues</source>
        <translation>所有队列</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Saved searches</source>
        <translation>已保存的搜索</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>As CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>As JSON lines…</source>
        <translation>导出为 JSON 行…</translation>
    </message>
    <message>
        <source>Push a job…</source>
        <translation>推入任务…</translation>
    </message>
    <message>
        <source>Forget this search</source>
        <translation>移除此搜索</translation>
    </message>
    <message>
        <source>Save this search</source>
        <translation>保存此搜索</translation>
    </message>
    <message>
        <source>Export the jobs that match</source>
        <translation>导出匹配的任务</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Words, queue:, state:, priority:, since:1h, payload.sku:0017</source>
        <translation>关键词、queue:、state:、priority:、since:1h、payload.sku:0017</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
</context>
<context>
    <name>quayside::ui::LivePane</name>
    <message>
        <source>Live messages</source>
        <translation>实时消息</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>发布时间</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>The selected message</source>
        <translation>所选消息</translation>
    </message>
    <message>
        <source>Watching shows copies of new messages. Workers keep theirs.</source>
        <translation>监视显示的是新消息的副本。工作进程照常收到消息。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>Messages seen: %L1.</source>
        <translation>已看到的消息：%L1。</translation>
    </message>
</context>
<context>
    <name>quayside::ui::MainWindow</name>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>转到%1</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Stopping: running jobs get a few seconds to finish.</source>
        <translation>正在停止：运行中的任务还有几秒钟可以完成。</translation>
    </message>
    <message>
        <source>The engine runs in this console.</source>
        <translation>引擎在此控制台中运行。</translation>
    </message>
    <message>
        <source>The engine is another process: %1.</source>
        <translation>引擎是另一个进程：%1。</translation>
    </message>
    <message>
        <source>The engine is stopped.</source>
        <translation>引擎已停止。</translation>
    </message>
    <message>
        <source>The edited settings cannot be used, so the last good ones stay.</source>
        <translation>编辑后的设置无法使用，将沿用上次有效的设置。</translation>
    </message>
    <message>
        <source>The settings cannot be used.</source>
        <translation>设置无法使用。</translation>
    </message>
    <message>
        <source>Quayside is still running</source>
        <translation>Quayside 仍在运行</translation>
    </message>
    <message>
        <source>Open it or quit it from its icon in the tray.</source>
        <translation>可通过托盘图标打开或退出。</translation>
    </message>
    <message numerus="yes">
        <source>Quayside is running %n job(s). Whatever does not finish within a few seconds runs again at the next start.</source>
        <translation>
            <numerusform>Quayside 正在运行 %n 个任务。几秒钟内未完成的任务将在下次启动时重新运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Run the engine here</source>
        <translation>在此运行引擎</translation>
    </message>
    <message>
        <source>Open Settings</source>
        <translation>打开设置</translation>
    </message>
</context>
<context>
    <name>quayside::ui::MessagesPage</name>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>推送活动</translation>
    </message>
    <message>
        <source>Messages that failed or are held</source>
        <translation>失败或已挂起的消息</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>A user&apos;s messages</source>
        <translation>用户的消息</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>推送活动</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Failed and held</source>
        <translation>失败和已挂起</translation>
    </message>
    <message>
        <source>No message of this campaign has failed or is held.</source>
        <translation>此推送活动没有失败或已挂起的消息。</translation>
    </message>
    <message>
        <source>Type a user&apos;s id into the search box to see what they got, or why not.</source>
        <translation>在搜索框中输入用户 ID，查看其收到的消息或未收到的原因。</translation>
    </message>
    <message>
        <source>Send…</source>
        <translation>发送…</translation>
    </message>
    <message>
        <source>A template has edits that are not saved, and would not be sent.</source>
        <translation>有模板的修改尚未保存，这些修改不会被发送。</translation>
    </message>
    <message>
        <source>Use the saved text</source>
        <translation>使用已保存的文本</translation>
    </message>
    <message>
        <source>Cancel…</source>
        <translation>取消…</translation>
    </message>
    <message>
        <source>Cancel the run of %1, and its messages that have not gone out?</source>
        <translation>取消 %1 的本次运行及其尚未发出的消息？</translation>
    </message>
    <message>
        <source>Cancel them</source>
        <translation>全部取消</translation>
    </message>
    <message>
        <source>Cancelled %1.</source>
        <translation>已取消 %1。</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>放行</translation>
    </message>
    <message>
        <source>Show the job</source>
        <translation>显示任务</translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) may or may not have gone out.</source>
        <translation>
            <numerusform>有 %Ln 条消息无法确定是否已发出。</numerusform>
        </translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>去决定</translation>
    </message>
    <message>
        <source>User %1</source>
        <translation>用户 %1</translation>
    </message>
    <message>
        <source>Look up a user by id</source>
        <translation>按 ID 查找用户</translation>
    </message>
    <message>
        <source>Add campaign…</source>
        <translation>添加推送活动…</translation>
    </message>
    <message>
        <source>No campaigns yet. A campaign sends a personal message to each of the shop&apos;s users.</source>
        <translation>还没有推送活动。推送活动会向商店的每位用户发送个性化消息。</translation>
    </message>
    <message>
        <source>Show jobs</source>
        <translation>显示任务</translation>
    </message>
</context>
<context>
    <name>quayside::ui::NoticeStrip</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>quayside::ui::NsqPage</name>
    <message>
        <source>NSQ</source>
        <translation>NSQ</translation>
    </message>
    <message>
        <source>Topics and channels</source>
        <translation>主题和频道</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Connect NSQ…</source>
        <translation>连接 NSQ…</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Empty…</source>
        <translation>清空…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Publish…</source>
        <translation>发布…</translation>
    </message>
    <message>
        <source>Create…</source>
        <translation>创建…</translation>
    </message>
    <message>
        <source>The nodes that figures and actions apply to</source>
        <translation>数据和操作所针对的节点</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>所有节点</translation>
    </message>
    <message>
        <source>Forget this node</source>
        <translation>移除此节点</translation>
    </message>
    <message>
        <source>%1 is forgotten, until a lookupd names it again.</source>
        <translation>已移除 %1，直到 lookupd 再次报告它。</translation>
    </message>
    <message>
        <source>NSQ is not connected. With it, several machines can share a queue&apos;s work.
Connect an nsqd or nsqlookupd here, or name it under [nsq] in quayside.toml.</source>
        <translation>尚未连接 NSQ。连接后，多台机器可以分担同一队列的工作。
请在此连接 nsqd 或 nsqlookupd，或在 quayside.toml 的 [nsq] 下指定。</translation>
    </message>
    <message>
        <source>nsqd %1: %2</source>
        <translation>nsqd %1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n server(s) in trouble, so figures may be incomplete. %1</source>
        <translation>
            <numerusform>%n 台服务器有问题，数据可能不完整。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Show servers</source>
        <translation>显示服务器</translation>
    </message>
    <message>
        <source>No topics yet.</source>
        <translation>还没有主题。</translation>
    </message>
    <message>
        <source>No topics or channels match.</source>
        <translation>没有匹配的主题或频道。</translation>
    </message>
    <message>
        <source>Search topics and channels</source>
        <translation>搜索主题和频道</translation>
    </message>
    <message>
        <source>Show jobs</source>
        <translation>显示任务</translation>
    </message>
    <message>
        <source>Topics will be listed when the servers answer.</source>
        <translation>服务器应答后将列出主题。</translation>
    </message>
</context>
<context>
    <name>quayside::ui::OverviewPage</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Queues and sources</source>
        <translation>队列和来源</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时间范围</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>最近一小时</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>最近一天</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>最近一周</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作量</translation>
    </message>
    <message>
        <source>Done a minute</source>
        <translation>每分钟完成数</translation>
    </message>
    <message>
        <source>Failed a minute</source>
        <translation>每分钟失败数</translation>
    </message>
    <message>
        <source>Mean wait in seconds</source>
        <translation>平均等待（秒）</translation>
    </message>
    <message>
        <source>Queues, brands, topics and campaigns will be listed here.</source>
        <translation>队列、品牌、主题和推送活动将列在此处。</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>另有 %n 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is all.</source>
        <translation>以上就是全部。</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
</context>
<context>
    <name>quayside::ui::Page</name>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>No job that matches is in a state for that.</source>
        <translation>匹配的任务均不处于可执行此操作的状态。</translation>
    </message>
    <message>
        <source>%1: %2% so far…</source>
        <translation>%1：已完成 %2%…</translation>
    </message>
    <message>
        <source>Import it anyway</source>
        <translation>仍然导入</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message numerus="yes">
        <source>%1: this applies to %Ln job(s) of all queues.</source>
        <translation>
            <numerusform>%1：将应用于所有队列中的 %Ln 个任务。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: this applies to %Ln job(s) found by “%2”.</source>
        <translation>
            <numerusform>%1：将应用于“%2”搜索到的 %Ln 个任务。</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused %1.</source>
        <translation>已暂停 %1。</translation>
    </message>
    <message>
        <source>Resumed %1.</source>
        <translation>已恢复 %1。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>quayside::ui::PauseAction</name>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>quayside::ui::PushDialog</name>
    <message>
        <source>Push a job</source>
        <translation>推入任务</translation>
    </message>
    <message>
        <source>None, or such as 5m</source>
        <translation>无，或如 5m</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>队列(&amp;Q)</translation>
    </message>
    <message>
        <source>P&amp;riority</source>
        <translation>优先级(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delay</source>
        <translation>延迟(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Job %1 is queued.</source>
        <translation>任务 %1 已加入队列。</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Payload</source>
        <translation>载荷</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>推入</translation>
    </message>
</context>
<context>
    <name>quayside::ui::QueuesPage</name>
    <message>
        <source>Queues</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Add queue…</source>
        <translation>添加队列…</translation>
    </message>
    <message>
        <source>Concurrency…</source>
        <translation>并发数…</translation>
    </message>
    <message>
        <source>Push a job…</source>
        <translation>推入任务…</translation>
    </message>
    <message>
        <source>Show jobs</source>
        <translation>显示任务</translation>
    </message>
    <message>
        <source>No queues yet. A queue hands jobs to a program, a URL or a database.</source>
        <translation>还没有队列。队列会把任务交给程序、URL 或数据库。</translation>
    </message>
    <message>
        <source>No queues match.</source>
        <translation>没有匹配的队列。</translation>
    </message>
    <message>
        <source>How many jobs or batches may run at once?</source>
        <translation>最多可同时运行多少个任务或批次？</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>Search queues</source>
        <translation>搜索队列</translation>
    </message>
</context>
<context>
    <name>quayside::ui::SchedulesPage</name>
    <message>
        <source>Schedules</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>上次运行</translation>
    </message>
    <message>
        <source>Next run</source>
        <translation>下次运行</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Next runs</source>
        <translation>后续运行</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Add schedule…</source>
        <translation>添加计划…</translation>
    </message>
    <message>
        <source>The job is queued.</source>
        <translation>任务已加入队列。</translation>
    </message>
    <message>
        <source>Run now</source>
        <translation>立即运行</translation>
    </message>
    <message>
        <source>No schedules yet. A schedule pushes a job at set times.</source>
        <translation>还没有计划。计划会在设定的时间推入任务。</translation>
    </message>
    <message>
        <source>It has not run yet.</source>
        <translation>尚未运行。</translation>
    </message>
    <message>
        <source>Next runs, in your time zone</source>
        <translation>接下来的运行（你的时区）</translation>
    </message>
</context>
<context>
    <name>quayside::ui::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
</context>
<context>
    <name>quayside::ui::SendDialog</name>
    <message>
        <source>Send %1</source>
        <translation>发送 %1</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>A sample of the messages</source>
        <translation>消息样例</translation>
    </message>
    <message>
        <source>Not before</source>
        <translation>不早于</translation>
    </message>
    <message>
        <source>The time to send it</source>
        <translation>发送时间</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Users who have had it are left out.</source>
        <translation>已收到过的用户不包括在内。</translation>
    </message>
    <message numerus="yes">
        <source>%1 would reach %Ln user(s)</source>
        <translation>
            <numerusform>%1 将触达 %Ln 位用户</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be sent</source>
        <translation>无法发送 %1</translation>
    </message>
</context>
<context>
    <name>quayside::ui::SettingsForm</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>“%1” was changed in the file meanwhile. Saving puts your value in its place.</source>
        <translation>文件中的“%1”在此期间已被更改。保存将用你的值覆盖它。</translation>
    </message>
    <message>
        <source>Give it a name that is not in use.</source>
        <translation>请使用未被占用的名称。</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>放弃修改</translation>
    </message>
    <message>
        <source>As for all brands: %1</source>
        <translation>沿用所有品牌的设置：%1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>The new name of %1. Its jobs and history go with it.</source>
        <translation>%1 的新名称。其任务和历史会一并保留。</translation>
    </message>
    <message>
        <source>Remove %1 from the settings? Its unfinished jobs wait until it is added again. A password that was stored for it is deleted.</source>
        <translation>从设置中移除 %1？其未完成的任务会等待它重新加入。为它保存的密码将被删除。</translation>
    </message>
</context>
<context>
    <name>quayside::ui::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Parts of the settings</source>
        <translation>设置分类</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Open another…</source>
        <translation>打开其他工作区…</translation>
    </message>
    <message>
        <source>Open a workspace, or make one in an empty folder</source>
        <translation>打开工作区，或在空文件夹中创建</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>备份…</translation>
    </message>
    <message>
        <source>Back up the workspace</source>
        <translation>备份工作区</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>正在备份…</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>还原…</translation>
    </message>
    <message>
        <source>Start in the tray at login</source>
        <translation>登录时启动到托盘</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>还原备份</translation>
    </message>
    <message>
        <source>Backups (*.tar.gz)</source>
        <translation>备份 (*.tar.gz)</translation>
    </message>
    <message>
        <source>Choose an empty folder to restore into</source>
        <translation>选择用于还原的空文件夹</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在还原…</translation>
    </message>
    <message>
        <source>Restored to %1, with every queue paused.</source>
        <translation>已还原到 %1，所有队列均已暂停。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>已移除。</translation>
    </message>
</context>
<context>
    <name>quayside::ui::Sidebar</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>quayside::ui::StateFilter</name>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
</context>
<context>
    <name>quayside::ui::Table</name>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
</context>
<context>
    <name>quayside::ui::TemplateEditor</name>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
</context>
<context>
    <name>quayside::ui::TemplatePane</name>
    <message>
        <source>As an inbox message</source>
        <translation>站内信效果</translation>
    </message>
    <message>
        <source>As a mail</source>
        <translation>邮件效果</translation>
    </message>
    <message>
        <source>As a notification</source>
        <translation>通知效果</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>放弃修改</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>The id of the user to preview</source>
        <translation>要预览的用户的 ID</translation>
    </message>
    <message>
        <source>Send test…</source>
        <translation>发送测试…</translation>
    </message>
    <message>
        <source>Preview for user</source>
        <translation>预览用户</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>站内信</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>邮件</translation>
    </message>
    <message>
        <source>Notification</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Send test</source>
        <translation>发送测试</translation>
    </message>
    <message>
        <source>Send this preview to a mail address, or to the inbox of the user with this id:</source>
        <translation>将此预览发送到邮件地址，或发送到此 ID 对应用户的站内信箱：</translation>
    </message>
    <message>
        <source>The test is on its way to %1.</source>
        <translation>测试消息正在发往 %1。</translation>
    </message>
</context>
<context>
    <name>quayside::ui::TopicPane</name>
    <message>
        <source>By node</source>
        <translation>按节点</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>No node has it.</source>
        <translation>所有节点上都没有它。</translation>
    </message>
    <message>
        <source>No consumer is connected.</source>
        <translation>没有已连接的消费者。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Live messages</source>
        <translation>实时消息</translation>
    </message>
    <message>
        <source>Failed messages</source>
        <translation>失败的消息</translation>
    </message>
</context>
<context>
    <name>quayside::ui::Tray</name>
    <message>
        <source>Open Quayside</source>
        <translation>打开 Quayside</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>%1 running, %2 waiting, %3 failed</source>
        <translation>%1 个运行中，%2 个等待中，%3 个失败</translation>
    </message>
    <message>
        <source>Resume all</source>
        <translation>全部恢复</translation>
    </message>
    <message>
        <source>Pause all</source>
        <translation>全部暂停</translation>
    </message>
    <message numerus="yes">
        <source>%n alert(s)</source>
        <translation>
            <numerusform>%n 条告警</numerusform>
        </translation>
    </message>
</context>
</TS>
