package org.borough.places;

import org.springframework.data.jpa.repository.JpaRepository;

public interface Applicants extends JpaRepository<Applicant, Long> {}
