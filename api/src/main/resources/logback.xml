<configuration>
  <statusListener class="ch.qos.logback.core.status.NopStatusListener"/>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <charset>UTF-8</charset>
      <pattern>%d{ISO8601} %-5level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>
  <!-- These quote payloads or addresses when they fail. Muster logs each such failure itself, without them. -->
  <logger name="org.axonframework" level="OFF"/>
  <logger name="org.apache.hc" level="OFF"/>
  <logger name="com.zaxxer.hikari" level="ERROR"/>
  <logger name="org.flywaydb" level="ERROR"/>
  <!-- It warns, with a stack trace, whenever a reader hangs up just as its stream has something to send. -->
  <logger name="io.netty.util.concurrent.AbstractEventExecutor" level="ERROR"/>
  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
