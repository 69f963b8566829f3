package org.borough.places;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class PlacesApplication {
    public static void main(String[] args) {
        SpringApplication.run(PlacesApplication.class, args);
    }
}
