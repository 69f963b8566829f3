CREATE TABLE pets (
    id INT UNSIGNED NOT NULL AUTO_INCREMENT PRIMARY KEY,
    microchip CHAR(15) NOT NULL,
    name VARCHAR(40) NOT NULL,
    breed VARCHAR(40) NOT NULL,
    medication VARCHAR(200) NOT NULL DEFAULT '',
    UNIQUE KEY pets_microchip (microchip),
    KEY pets_name (name)
) ENGINE=InnoDB;

CREATE TABLE requests (
    id INT UNSIGNED NOT NULL AUTO_INCREMENT PRIMARY KEY,
    pet_id INT UNSIGNED NOT NULL,
    nights TINYINT UNSIGNED NOT NULL,
    price_cents INT UNSIGNED NOT NULL,
    received_at DATETIME NOT NULL,
    FOREIGN KEY (pet_id) REFERENCES pets (id)
) ENGINE=InnoDB;
