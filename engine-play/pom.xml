<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>games.iroko</groupId>
    <artifactId>iroko</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>engine-play</artifactId>
  <name>Iroko play</name>
  <description>Matches, records, players and search, for any game.</description>

  <properties>
    <skipPitest>false</skipPitest>
  </properties>

  <dependencies>
    <dependency>
      <groupId>games.iroko</groupId>
      <artifactId>engine-core</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Pebbles' players, for the tests of the modules above this one. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <includes>
                <include>games/iroko/pebbles/**</include>
                <include>META-INF/services/**</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>tests</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>games.iroko</groupId>
          <artifactId>engine-core</artifactId>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>mutation</id>
      <properties>
        <!-- Each class is in one of three scopes. A new one in core.record counts as the reader's. -->
        <pit.record>~games[.]iroko[.]core[.]record[.]</pit.record>
        <pit.fairDeal>FairDeal|Guest|Pledge|Sha256|Shares</pit.fairDeal>
        <pit.match>EventCache|LeanText|Match|Offers|RecordText|Start|Step|Update|Walk</pit.match>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <executions>
              <execution>
                <id>fair-deal</id>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
                <configuration>
                  <targetClasses>
                    <param>${pit.record}(${pit.fairDeal}).*</param>
                  </targetClasses>
                  <reportsDirectory>${project.build.directory}/pit-reports/fair-deal</reportsDirectory>
                </configuration>
              </execution>
              <execution>
                <id>reader</id>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
                <configuration>
                  <targetClasses>
                    <param>${pit.record}(?!${pit.fairDeal}|${pit.match}).*</param>
                  </targetClasses>
                  <reportsDirectory>${project.build.directory}/pit-reports/reader</reportsDirectory>
                </configuration>
              </execution>
              <execution>
                <id>default</id>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
                <configuration>
                  <excludedClasses>
                    <param>${pit.record}(?!${pit.match}).*</param>
                  </excludedClasses>
                  <mutationThreshold>90</mutationThreshold>
                  <reportsDirectory>${project.build.directory}/pit-reports/default</reportsDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
