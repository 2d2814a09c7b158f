course: Linear regression
