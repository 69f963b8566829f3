package org.borough.places;

import java.util.*;
import org.springframework.web.bind.annotation.*;

@RestController
class AdmissionsController {
    private static final String[] PANELS = {"north", "south", "central"};
    private final Applicants applicants;

    AdmissionsController(Applicants applicants) { this.applicants = applicants; }

    @GetMapping("/ranking")
    Set<Applicant> ranking() {
        Set<Applicant> ranked = new TreeSet<>(Comparator.comparingInt(Applicant::getPoints).reversed());
        ranked.addAll(applicants.findAll());
        return ranked;
    }

    @GetMapping("/register")
    Set<Applicant> register() {
        Set<Applicant> all = new TreeSet<>(Comparator.comparing(Applicant::getSurname).thenComparing(Applicant::getReference));
        all.addAll(applicants.findAll());
        return all;
    }

    @GetMapping("/sibling")
    boolean sibling(@RequestParam String surname) {
        String[] names = applicants.findAll().stream().map(Applicant::getSurname).toArray(String[]::new);
        Arrays.sort(names, String.CASE_INSENSITIVE_ORDER);
        return Arrays.binarySearch(names, surname) >= 0;
    }

    @GetMapping("/known")
    boolean known(@RequestParam String reference) {
        List<String> refs = applicants.findAll().stream().map(Applicant::getReference).sorted(String.CASE_INSENSITIVE_ORDER).toList();
        return Collections.binarySearch(refs, reference, String.CASE_INSENSITIVE_ORDER) >= 0;
    }

    @GetMapping("/appeal-panel")
    String panel(@RequestParam String reference, @RequestParam String school) {
        int code = Objects.hash(reference, school);
        return PANELS[code % PANELS.length];
    }

    @GetMapping("/interview-day")
    int interviewDay(@RequestParam String reference) {
        return (reference.hashCode() & Integer.MAX_VALUE) % 5;
    }

    @PostMapping("/applicants/{id}/eligibility")
    boolean eligible(@PathVariable long id, @RequestParam double lat, @RequestParam double lon, @RequestBody double[][] ring) {
        Applicant a = applicants.findById(id).orElseThrow();
        return Catchment.covers(ring, a.longitude, a.latitude) || Catchment.homeToSchool(a, lat, lon) < 800;
    }

    @PostMapping("/ballot")
    Map<String, Object> ballot(@RequestParam int places) {
        List<Applicant> pool = applicants.findAll();
        return Map.of("places", Ballot.draw(pool, places), "bursary", Ballot.bursary(pool), "music", Ballot.musicPlace(pool));
    }
}
