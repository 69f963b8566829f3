class Stay < ApplicationRecord
  belongs_to :home
end
