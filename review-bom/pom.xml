<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent: importing this must not set the versions of a host's other libraries. -->
  <groupId>dev.reviewloop</groupId>
  <artifactId>review-bom</artifactId>
  <version>0.2.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <name>Review Loop BOM</name>
  <description>Keeps Review Loop's modules at one version.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.reviewloop</groupId>
        <artifactId>review-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.reviewloop</groupId>
        <artifactId>review-formats</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.reviewloop</groupId>
        <artifactId>review-intent</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.reviewloop</groupId>
        <artifactId>review-judge</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.reviewloop</groupId>
        <artifactId>review-langchain4j</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.reviewloop</groupId>
        <artifactId>review-otlp</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.reviewloop</groupId>
        <artifactId>review-spark</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.reviewloop</groupId>
        <artifactId>review-spring</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.reviewloop</groupId>
        <artifactId>review-store-jdbc</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.reviewloop</groupId>
        <artifactId>review-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.reviewloop</groupId>
        <artifactId>review-tree</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.reviewloop</groupId>
        <artifactId>review-web</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-install-plugin</artifactId>
        <version>3.2.0</version>
      </plugin>
    </plugins>
  </build>
</project>
