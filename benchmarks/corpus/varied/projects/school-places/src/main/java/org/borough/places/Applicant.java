package org.borough.places;

import jakarta.persistence.*;

@Entity
public class Applicant {
    @Id Long id;
    @Column(unique = true) String reference;
    String surname;
    int points;
    double latitude;
    double longitude;

    public String getReference() { return reference; }
    public String getSurname() { return surname; }
    public int getPoints() { return points; }
}
