<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>games.iroko</groupId>
    <artifactId>iroko</artifactId>
    <version>0.4.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>iroko-web</artifactId>
  <name>Iroko in the browser</name>
  <description>A static page on which to play Whyo and Whot, built on the npm package iroko.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
    <site>${project.build.directory}/site</site>
    <maven.test.skip>true</maven.test.skip>
  </properties>

  <build>
    <plugins>
      <!-- The jar is the built page, which iroko.jar takes in and serves. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <includes>
            <include>iroko-page/**</include>
          </includes>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <forkCount>2</forkCount>
          <systemPropertyVariables>
            <iroko.site>${site}</iroko.site>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>page</id>
      <activation>
        <property>
          <name>!browser</name>
        </property>
      </activation>
      <dependencies>
        <!-- It leaves the compiled engine, from which npm makes the package. -->
        <dependency>
          <groupId>games.iroko</groupId>
          <artifactId>iroko-js</artifactId>
          <version>${project.version}</version>
          <scope>provided</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <version>3.1.0</version>
            <executions>
              <execution>
                <phase>process-classes</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target xmlns:if="ant:if" xmlns:unless="ant:unless">
                    <condition property="npm" value="npm.cmd" else="npm">
                      <os family="windows"/>
                    </condition>
                    <exec executable="${npm}" dir="${project.basedir}" failifexecutionfails="false" resultproperty="status" outputproperty="unused">
                      <arg line="run supported"/>
                    </exec>
                    <condition property="hasNode">
                      <equals arg1="${status}" arg2="0"/>
                    </condition>
                    <echo unless:set="hasNode" level="warning">The page is left out, as it needs npm and Node 20.19, or 22.12 and later.</echo>
                    <sequential if:set="hasNode">
                      <exec executable="${npm}" dir="${project.basedir}/../js" failonerror="true">
                        <arg line="ci --include=dev --prefer-offline --no-audit --no-fund"/>
                      </exec>
                      <exec executable="${npm}" dir="${project.basedir}/../js" failonerror="true">
                        <arg line="run bundle"/>
                      </exec>
                      <exec executable="${npm}" dir="${project.basedir}" failonerror="true">
                        <arg line="ci --include=dev --prefer-offline --no-audit --no-fund"/>
                      </exec>
                      <exec executable="${npm}" dir="${project.basedir}" failonerror="true">
                        <arg line="run build -- --outDir"/>
                        <arg file="${site}"/>
                      </exec>
                      <sync todir="${project.build.outputDirectory}/iroko-page">
                        <fileset dir="${site}"/>
                      </sync>
                    </sequential>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Tests the page that was built last. It needs chromium, firefox-esr and geckodriver on the PATH. -->
    <profile>
      <id>browser</id>
      <activation>
        <property>
          <name>browser</name>
        </property>
      </activation>
      <properties>
        <maven.test.skip>false</maven.test.skip>
      </properties>
      <dependencies>
        <dependency>
          <groupId>games.iroko</groupId>
          <artifactId>engine-whyo</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>games.iroko</groupId>
          <artifactId>engine-whot</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>games.iroko</groupId>
          <artifactId>engine-testkit</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.microsoft.playwright</groupId>
          <artifactId>playwright</artifactId>
          <version>1.64.0</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.deque.html.axe-core</groupId>
          <artifactId>playwright</artifactId>
          <version>4.10.2</version>
          <scope>test</scope>
          <!-- Only its copy of axe-core's script is used. -->
          <exclusions>
            <exclusion>
              <groupId>*</groupId>
              <artifactId>*</artifactId>
            </exclusion>
          </exclusions>
        </dependency>
        <dependency>
          <groupId>org.seleniumhq.selenium</groupId>
          <artifactId>selenium-firefox-driver</artifactId>
          <version>4.38.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
